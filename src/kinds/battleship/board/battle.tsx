import { type JSX, useState } from 'parlour/board';
import { type Cell, itemAt, otherSeat, sameCell, sum } from 'parlour/kind';
import { LastShots } from './last-shots.tsx';
import type { Props } from './props.ts';
import { Waters } from './waters.tsx';
import { nameCell } from './words.ts';

/** Both charts. A player's target comes first, so that a phone shows it without scrolling. */
export function Battle(props: Props & { takesFocus: boolean }): JSX.Element {
  const { view, viewer, finalView, verdict, act, announce, onCell } = props;
  const [sent, setSent] = useState<Cell | null>(null);
  // A shot, and even the reply to it, may be seen before the request that fired it is answered.
  const landed = viewer === null ? undefined : itemAt(view.shots, viewer).at(-1);
  const aim = sent && landed && sameCell(sent, landed) ? null : sent;

  // It stands in the caption until the next shot.
  const [remark, setRemark] = useState<{ sentence: string; turns: number }>();
  const turns = sum(view.shots.map(({ length }) => length));

  function fire(cell: Cell, { fired, again }: { fired: boolean; again: boolean }): void {
    // The second half of a double click is no mistake.
    if (fired && !again) {
      const sentence = `Already fired at ${nameCell(cell)}.`;
      setRemark({ sentence, turns });
      announce(sentence);
    }
    if (fired || aim) return;
    const shot = { row: cell.row, column: cell.column };
    setSent(shot);
    void act({ type: 'fire', ...shot }).finally(() =>
      setSent((now) => (now === shot ? null : now)),
    );
  }

  const first = viewer === null ? 0 : otherSeat(viewer);
  return (
    <>
      <div class="sea-caption">
        {remark?.turns === turns ? (
          <p class="sea-remark">{remark.sentence}</p>
        ) : (
          <LastShots {...props} />
        )}
      </div>
      <div class="sea-pair">
        {[first, otherSeat(first)].map((owner) => (
          <Waters
            key={owner}
            {...props}
            owner={owner}
            verdict={verdict?.seat === otherSeat(owner) ? verdict : null}
            takesFocus={props.takesFocus && owner === first}
            {...(viewer === otherSeat(owner) && !finalView && { aim, onChoose: fire })}
            {...(onCell && { onChoose: (cell: Cell) => onCell(cell) })}
          />
        ))}
        <Legend reviewing={verdict !== null} />
      </div>
    </>
  );
}

const shotMarks = { miss: 'Miss', hit: 'Hit', sunk: 'Sunk', last: 'Last shot' };
const reviewMarks = { heat: 'Bigger is likelier', best: 'Likeliest cell', aim: 'Next shot' };

function Legend({ reviewing }: { reviewing: boolean }): JSX.Element {
  return (
    <p class="sea-legend" aria-hidden="true">
      {Object.entries({ ...shotMarks, ...(reviewing && reviewMarks) }).map(([mark, meaning]) => (
        <span key={mark}>
          <span class={`sea-cell sea-${mark}`} />
          {meaning}
        </span>
      ))}
    </p>
  );
}
