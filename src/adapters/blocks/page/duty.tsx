import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game, Pov } from '../../../protocol/game.ts';
import { withStorage } from '../../../web/storage.ts';
import { counted } from '../../../web/wording.ts';
import type { Playback } from './playback.ts';

/** In `sessionStorage`: the address at which this tab was left with the switch on. */
const LEFT_ON = 'parlour:blocks-duty';

/** The switch for tournament and assignment games, and which of them the program is playing. */
export function Duty({ playback, game }: { playback: Playback; game: Game | null }): JSX.Element {
  const { duty } = playback;
  useEffect(() => keepThroughReload(playback), []);
  return (
    <>
      <label class="choice blocks-duty">
        <input
          type="checkbox"
          role="switch"
          checked={duty !== null}
          onChange={({ currentTarget }) => playback.setDuty(currentTarget.checked)}
        />
        Play my tournament and assignment games
      </label>
      <div role="status">
        {duty && (
          <p class="notice">
            {game?.binding && !game.result ? <Playing game={game} /> : 'Waiting for a game. '}
            {tallyOf(duty)} Keep this tab open.
          </p>
        )}
      </div>
    </>
  );
}

function Playing({ game: { tournamentId, attemptId } }: { game: Game }): JSX.Element {
  const href = tournamentId ? `/tournaments/${tournamentId}` : `/attempts/${attemptId ?? ''}`;
  return (
    <>
      {'Playing a game of '}
      <a href={href} target="_blank">
        {tournamentId ? 'your tournament' : 'your assignment'}
      </a>
      {'. '}
    </>
  );
}

function tallyOf(games: Pov[]): string {
  const won = games.filter(({ outcomes, seat }) => seat !== null && outcomes[seat] === 'won');
  return games.length === 0 ? '' : `Won ${won.length} of ${counted(games.length, 'game')}.`;
}

/** The clocks of these games run on, so leaving asks first, and a reload goes on playing. */
function keepThroughReload(playback: Playback): void {
  // Whoever comes to the address in any other way may be the computer's next pupil.
  const [arrival] = performance.getEntriesByType('navigation');
  const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
  withStorage(() => {
    if (isReload && sessionStorage.getItem(LEFT_ON) === location.href) playback.setDuty(true);
    sessionStorage.removeItem(LEFT_ON);
  });
  addEventListener('beforeunload', (leaving) => {
    if (playback.duty) leaving.preventDefault();
  });
  addEventListener('pagehide', () => {
    if (playback.duty) withStorage(() => sessionStorage.setItem(LEFT_ON, location.href));
  });
}
