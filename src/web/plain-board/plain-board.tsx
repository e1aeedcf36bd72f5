import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardProps } from '../../engine/board.ts';
import type { Kind } from '../../engine/kind.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import { ActionButtons } from './action-buttons.tsx';
import { ActionForm } from './action-form.tsx';
import { Value } from './value.tsx';

/** The board of a kind that has none: its view as lists and tables, and a way to take any action. */
export function plainBoardOf(kind: Kind): (props: BoardProps) => JSX.Element {
  return function PlainBoard(props) {
    const { act, awaiting, finalView, legalActions, names, outcomes, view, viewer } = props;
    const isPlaying = viewer !== null && !finalView && !outcomes[viewer];
    const isAwaited = viewer !== null && awaiting.includes(viewer);

    // The button that is pressed will go, and must not take the keyboard's place with it.
    const actions = useRef<HTMLElement>(null);
    const press = (action: Tagged): void => {
      actions.current?.focus({ preventScroll: true });
      void act(action);
    };
    return (
      <div class="plain-board card">
        <div class="plain-parts">
          <section class="plain-view" aria-label="Board" tabIndex={0}>
            <Value value={view} name="Board" names={names} />
          </section>
          {isPlaying && (
            <section ref={actions} class="plain-actions" aria-label="Your move" tabIndex={-1}>
              {!kind.legalActions ? (
                kind.actions.map((schema) => <ActionForm schema={schema} act={act} />)
              ) : isAwaited ? (
                <ActionButtons actions={legalActions} press={press} />
              ) : (
                <p class="muted">Your choices will be here when it is your turn.</p>
              )}
            </section>
          )}
        </div>
      </div>
    );
  };
}

/** A view speaks of seats by number, so each player wears theirs. */
export function SeatToken({ seat }: { seat: Seat }): JSX.Element {
  return (
    <span class="plain-token" style={{ '--seat': seat }} role="img" aria-label={`Seat ${seat}`}>
      {seat}
    </span>
  );
}
