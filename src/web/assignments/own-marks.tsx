import type { JSX } from 'preact';
import type { Assignment, StudentMarks } from '../../protocol/assignment.ts';
import { BigMark, LevelTable } from './parts.tsx';
import { FORMULA, statusText } from './wording.ts';

export function OwnMarks(props: { assignment: Assignment; own: StudentMarks }): JSX.Element {
  const { assignment, own } = props;
  return (
    <section class="card stack">
      <h2>Your mark</h2>
      {own.mark === null ? (
        <p>You have none yet. It appears here as your first attempt is played.</p>
      ) : (
        <>
          <BigMark mark={own.mark} />
          <LevelTable results={own.levels} />
          <ul class="game-list">
            {own.attempts.toReversed().map((attempt) => (
              <li class="game-row" key={attempt.id}>
                <div class="game-row-text">
                  <a
                    href={`/attempts/${attempt.id}`}
                  >{`Attempt ${attempt.number}: games and replays`}</a>
                  <p>{statusText(attempt, assignment.games)}</p>
                </div>
                <strong>{attempt.mark}</strong>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="field-help">{FORMULA}</p>
    </section>
  );
}
