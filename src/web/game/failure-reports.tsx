import { type JSX, render } from 'preact';
import type { FailureReason, Report } from '../../protocol/report.ts';
import type { GameSession } from './session.ts';

/** A program that has run out of time reports only once it has finished thinking. */
const LOOK_AFTER_MS = [0, 3000, 15_000];

const failures: Record<FailureReason, string> = {
  crash: 'crashed',
  timeout: 'ran out of time',
  refusal: 'had an action refused',
};

export function FailureReports(props: { reports: Report[]; username: string }): JSX.Element {
  const items = props.reports.map(({ username, reason, message, output }) => (
    <details class="game-report" key={`${username} ${reason}`}>
      <summary>
        {username === props.username ? 'Your' : <bdi>{`${username}’s`}</bdi>}
        {` program ${failures[reason]}`}
      </summary>
      <p>{message}</p>
      {output && <pre tabIndex={0}>{output}</pre>}
      <p class="field-help">Only the player and their teachers can see this.</p>
    </details>
  ));
  return <>{items}</>;
}

/** In the browser: shows the reports of a game that is forfeited while its page is open. */
export function followReports(session: GameSession, box: HTMLElement): void {
  const { id, result } = session.summary.game;
  if (result) return;
  const look = async (): Promise<void> => {
    const found = await session.client.call<{ reports: Report[] }>('GET', ['games', id, 'reports']);
    render(<FailureReports {...found} username={session.username} />, box);
  };
  const stop = session.onChange(() => {
    const reason = session.summary.game.result?.reason;
    if (reason) stop();
    if (!reason || reason === 'play') return;
    for (const ms of LOOK_AFTER_MS) setTimeout(() => void look().catch(() => undefined), ms);
  });
}
