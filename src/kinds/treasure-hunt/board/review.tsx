import type { JSX, ReviewProps } from 'parlour/board';
import type { Choice, Verdict } from '../computer/verdict.ts';
import { Advice } from './report.tsx';
import { namePlay, percent } from './words.ts';

export function Review({ verdicts, shown, show }: ReviewProps<Verdict>): JSX.Element {
  const next = verdicts[shown];
  const riskyTurns = verdicts.flatMap((verdict, turn) =>
    verdict && verdict.played.risk > 0 ? [{ turn, ...verdict.played }] : [],
  );
  return (
    <div class="cave-review stack">
      {riskyTurns.length > 0 && (
        <ul class="review-turns" aria-label="Risks taken">
          {riskyTurns.map(({ turn, action, risk }) => (
            <li key={turn}>
              <button type="button" aria-current={turn === shown} onClick={() => show(turn)}>
                <span>{`Turn ${turn + 1}: ${namePlay(action)}`}</span>{' '}
                <strong class="danger">{`${percent(risk)} risk`}</strong>
              </button>
            </li>
          ))}
        </ul>
      )}
      {riskyTurns.length === 0 && !verdicts.includes(null) && (
        <p>No turn risked losing the game.</p>
      )}
      {next && <Choices verdict={next} turn={shown + 1} />}
    </div>
  );
}

function Choices({ verdict, turn }: { verdict: Verdict; turn: number }): JSX.Element {
  const { room, choices, played, hint } = verdict;
  const marksOf = ({ action }: Choice): string[] =>
    Object.entries({ played: played.action, best: hint.action })
      .filter(([, marked]) => marked.type === action.type && marked.room === action.room)
      .map(([mark]) => mark);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{`Turn ${turn}, from room ${room}`}</th>
            <th scope="col">Losing risk</th>
          </tr>
        </thead>
        <tbody>
          {choices.map((choice) => (
            <tr>
              <th scope="row">
                {namePlay(choice.action)}
                {marksOf(choice).map((mark) => (
                  <>
                    {' '}
                    <span class="badge">{mark}</span>
                  </>
                ))}
              </th>
              <td class={choice.risk > 0 ? 'danger' : 'muted'}>{percent(choice.risk)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Advice hint={hint} />
    </>
  );
}
