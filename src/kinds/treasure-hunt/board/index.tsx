import { type Board, type BoardProps, type JSX, useRef } from 'parlour/board';
import type { Verdict } from '../computer/verdict.ts';
import type { Action, Options } from '../schemas.ts';
import { type Event, fold, type State, type View } from '../state.ts';
import { CaveMap } from './map.tsx';
import { captionOf, nameTurn, narrate } from './narrate.ts';
import { Advice, HintButton, Report } from './report.tsx';
import { Review } from './review.tsx';
import './drawing.css';
import './map.css';
import './text.css';

const board: Board<Options, State, View, Action, Event, Verdict> = {
  fold,
  Component: HuntBoard,
  Review,
  prompt: () => 'Move or shoot',
  narrate,
  nameTurn,
};

function HuntBoard(props: BoardProps<View, Action, Verdict>): JSX.Element {
  const { view, finalView, viewer, names, awaiting, verdict, act } = props;
  const waiting = useRef(false);
  const send = (action: Action): void => {
    if (waiting.current) return;
    waiting.current = true;
    void act(action).finally(() => (waiting.current = false));
  };
  const playing = viewer !== null && awaiting.includes(viewer);
  // Bats and the guard move, so the cave as revealed is true only of the last step.
  const cave = finalView?.trail.length === view.trail.length ? finalView.cave : null;
  const shown = { ...view, cave, hint: verdict?.hint ?? view.hint };
  return (
    <div class="cave-board">
      <CaveMap view={shown} caption={captionOf(shown)} play={playing ? send : undefined} />
      <div class="cave-beside stack">
        {viewer === null && (
          <p class="muted">
            <bdi>{names.join()}</bdi> is told:
          </p>
        )}
        <Report view={shown} />
        {view.hint && !verdict && !cave && <Advice hint={view.hint} />}
        {playing && !props.onCell && (
          <HintButton hinted={view.hinted} ask={() => send({ type: 'hint' })} />
        )}
      </div>
    </div>
  );
}

export default board;
