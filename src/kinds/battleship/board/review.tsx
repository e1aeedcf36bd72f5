import { type JSX, type ReviewProps, useMemo } from 'parlour/board';
import { itemAt, sameCell } from 'parlour/kind';
import type { Verdict } from '../computer/verdict.ts';
import { nameCell, percent } from './words.ts';

const MOST_LISTED = 5;
/** A shot that gave up less of a chance than this is not worth a second look. */
const NOTABLE_LOSS = 0.1;

interface Lapse extends Verdict {
  turn: number;
}

export function Review({ verdicts, shown, show, names }: ReviewProps<Verdict>): JSX.Element {
  const lapses = useMemo(() => worstShots(verdicts), [verdicts]);
  const blockSize = verdicts[shown]?.blockSize ?? 1;
  return (
    <div class="sea-review">
      <p>{describe(verdicts[shown], shown, names)}</p>
      {blockSize > 1 && (
        <p class="muted">
          Each block of {blockSize} by {blockSize} cells is shaded for its likeliest cell.
        </p>
      )}
      {lapses.length > 0 && (
        <>
          <p class="muted">The shots that gave up the most:</p>
          <ul class="review-turns">
            {lapses.map(({ turn, chosen, best }) => (
              <li key={turn}>
                <button type="button" aria-current={turn === shown} onClick={() => show(turn)}>
                  Shot {turn + 1}: {percent(chosen.chance)} instead of {percent(best.chance)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

function describe(
  verdict: Verdict | null | undefined,
  turn: number,
  names: readonly string[],
): string {
  if (verdict === undefined)
    return 'Step back to see where the ships were likeliest before a shot.';
  if (verdict === null) return `Shot ${turn + 1} has not been reviewed yet.`;
  const { seat, chosen, best } = verdict;
  const shot = `Shot ${turn + 1}, by ${itemAt(names, seat)} at ${nameCell(chosen)}, had a chance of ${percent(chosen.chance)}.`;
  if (sameCell(chosen, best)) return `${shot} No cell was likelier.`;
  if (percent(chosen.chance) === percent(best.chance)) return `${shot} No cell was much likelier.`;
  return `${shot} The likeliest cell was ${nameCell(best)}, with ${percent(best.chance)}.`;
}

/** In the order in which they were fired. */
function worstShots(verdicts: readonly (Verdict | null)[]): Lapse[] {
  const loss = ({ best, chosen }: Verdict): number => best.chance - chosen.chance;
  return verdicts
    .flatMap((verdict, turn) =>
      verdict && loss(verdict) >= NOTABLE_LOSS ? { ...verdict, turn } : [],
    )
    .sort((a, b) => loss(b) - loss(a))
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.turn - b.turn);
}
