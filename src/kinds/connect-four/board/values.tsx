import type { JSX } from 'parlour/board';
import type { Solved } from '../computer/verdict.ts';
import { bestValue } from '../solver/value.ts';
import { COLUMNS, ROWS } from '../standard.ts';
import type { View } from '../state.ts';

/** A value in words: the result, and how many more discs its winner needs. */
export function valueText(value: number, discsPlayed: number): string {
  if (value === 0) return 'draw';
  const winnersDiscs = Math.floor((discsPlayed + (value > 0 ? 0 : 1)) / 2);
  const more = (ROWS * COLUMNS) / 2 + 1 - Math.abs(value) - winnersDiscs;
  return `${value > 0 ? 'win' : 'loss'} in ${more}`;
}

/** Above the frame in a review: what each column was worth to the seat that moved next. */
export function ColumnValues({ verdict, view }: { verdict: Solved; view: View }): JSX.Element {
  const best = bestValue(verdict.values);
  return (
    <ol class="c4-columns c4-values" aria-label="The value of each column">
      {verdict.values.map((value, index) => (
        <li
          data-sign={value === null ? undefined : Math.sign(value)}
          data-best={value === best || undefined}
          data-played={index + 1 === verdict.column || undefined}
        >
          <span class="visually-hidden">
            {`Column ${index + 1}${index + 1 === verdict.column ? ', played' : ''}: `}
          </span>
          {value !== null && <b>{value > 0 ? `+${value} ` : `${value} `.replace('-', '−')}</b>}
          <small>{value === null ? 'full' : valueText(value, view.moves.length)}</small>
        </li>
      ))}
    </ol>
  );
}
