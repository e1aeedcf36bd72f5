import type { JSX } from 'preact';
import type { AttemptSummary, LevelResult } from '../../protocol/assignment.ts';
import { inWords } from '../wording.ts';
import { isActive, markText, statusText } from './wording.ts';

export function Connection({ connected }: { connected: boolean }): JSX.Element {
  return (
    <span class="activity" data-state={connected ? 'connected' : 'seen'}>
      {connected ? 'Connected' : 'Not connected'}
    </span>
  );
}

export function BigMark({ mark }: { mark: number | null }): JSX.Element {
  return (
    <p class="big-mark">
      <strong>{markText(mark)}</strong> out of 100
    </p>
  );
}

export function Progress(props: { attempt: AttemptSummary; games: number }): JSX.Element {
  const { attempt, games } = props;
  return (
    <div class="attempt-progress">
      <p>{statusText(attempt, games)}</p>
      {isActive(attempt) && <progress aria-label="Games done" value={attempt.played} max={games} />}
      {attempt.status === 'waiting' && (
        <p class="notice">
          Start the program again. After ten minutes without it, the games that are left earn
          nothing.
        </p>
      )}
    </div>
  );
}

export function LevelTable({ results }: { results: LevelResult[] }): JSX.Element {
  return (
    <table class="marks">
      <thead>
        <tr>
          {['Against', 'Won', 'Drawn', 'Lost', 'Mark'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map(({ level, won, drawn, lost, mark }) => (
          <tr>
            <th scope="row">{level ? inWords(level) : 'The game'}</th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
            <td class="mark">{mark}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Heads a student's row. */
export function StudentName(props: { username: string; realName: string | null }): JSX.Element {
  const { username, realName } = props;
  return (
    <th scope="row">
      <bdi>{realName ?? username}</bdi>
      {realName && (
        <small>
          <bdi>{username}</bdi>
        </small>
      )}
    </th>
  );
}
