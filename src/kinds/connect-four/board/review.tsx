import type { JSX, ReviewProps } from 'parlour/board';
import type { Verdict } from '../computer/verdict.ts';
import { bestValue } from '../solver/value.ts';
import { SeatMark } from './disc.tsx';
import { Graph } from './graph.tsx';
import { valueText } from './values.tsx';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function Review({ verdicts, shown, show, names }: ReviewProps<Verdict>): JSX.Element {
  const unsolved = verdicts.filter((verdict) => verdict?.solved === false).length;
  const mistakes = verdicts.flatMap((verdict, before) =>
    verdict?.solved && verdict.gaveAway
      ? [
          <li key={before}>
            <button aria-current={before === shown} onClick={() => show(before)}>
              <SeatMark seat={verdict.seat} />
              {`Turn ${before + 1}: ${names[verdict.seat] ?? ''} gave away a ${verdict.gaveAway}`}
            </button>
          </li>,
        ]
      : [],
  );
  return (
    <div class="c4-review">
      <Graph verdicts={verdicts} shown={shown} show={show} names={names} />
      <p class="c4-verdict" aria-live="polite">
        {verdictText(verdicts[shown], shown, names)}
      </p>
      {mistakes.length > 0 && (
        <ul class="review-turns" aria-label="Mistakes">
          {mistakes}
        </ul>
      )}
      {mistakes.length === 0 && !verdicts.includes(null) && (
        <p>{`No ${unsolved > 0 ? 'solved ' : ''}turn gave away a win or a draw.`}</p>
      )}
      {unsolved > 0 && (
        <p class="muted">
          {`${unsolved} early ${unsolved === 1 ? 'position was' : 'positions were'} past the time budget, and not solved.`}
        </p>
      )}
    </div>
  );
}

function verdictText(
  verdict: Verdict | null | undefined,
  before: number,
  names: readonly string[],
): string {
  if (verdict === undefined) return 'Step back to see what each column was worth.';
  if (verdict === null) return `Turn ${before + 1} has not been worked out yet.`;
  const played = `Next, ${names[verdict.seat] ?? ''} chose column ${verdict.column}`;
  if (!verdict.solved)
    return `${played}. This position could not be solved within its time budget.`;

  const best = bestValue(verdict.values);
  const value = verdict.values[verdict.column - 1] ?? best;
  const outcome = `${played}, a ${valueText(value, before)}.`;
  if (value === best) return `${outcome} Nothing was better.`;
  const columns = verdict.values.flatMap((each, index) => (each === best ? [`${index + 1}`] : []));
  return `${outcome} Column ${either.format(columns)} was a ${valueText(best, before)}.`;
}
