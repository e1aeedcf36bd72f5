import type { JSX } from 'parlour/board';
import { itemAt, otherSeat, type Seat } from 'parlour/kind';
import type { Shot } from '../state.ts';
import type { Props } from './props.ts';

/** Each player's latest shot, since a quick reply would leave no time to read the one before. */
export function LastShots({ view, viewer, names }: Props): JSX.Element {
  if (view.shots.every(({ length }) => length === 0)) return <p class="muted">No shots yet.</p>;
  const first = viewer ?? 0;
  const gunner = (seat: Seat): string => {
    if (viewer === null) return itemAt(names, seat);
    return seat === viewer ? 'You' : 'They';
  };
  return (
    <>
      {[first, otherSeat(first)].map((seat) => {
        const shot = itemAt(view.shots, seat).at(-1);
        return (
          shot && (
            <p key={seat} class="sea-shot">
              <bdi>{gunner(seat)}</bdi>{' '}
              <span class={shot.ship ? 'danger' : undefined}>
                {outcomeOf(shot, otherSeat(seat) === viewer ? 'your' : 'the')}
              </span>
            </p>
          )
        );
      })}
    </>
  );
}

function outcomeOf({ ship, sunk, row, column }: Shot, whose: string): string {
  const deed = ship ? `${sunk ? 'sank' : 'hit'} ${whose} ${ship}` : 'missed';
  return `${deed} at ${row},${column}`;
}
