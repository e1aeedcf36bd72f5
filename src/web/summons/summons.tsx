import type { JSX } from 'preact';
import type { Summons } from '../../protocol/tournament.ts';

/** None of it is the organiser's own text, since anyone can add anyone to a tournament. */
const wording = {
  ready: { prompt: 'Your game is ready', news: 'Your game is ready in', deed: 'Play' },
  playing: { prompt: 'Your game is on', news: 'Your game is on in', deed: 'Go back to it' },
  absent: { prompt: 'You missed a game', news: 'You missed a game in', deed: 'Come back in' },
  begun: { prompt: null, news: 'Play has begun in', deed: 'Go there' },
};

interface SummonsProps {
  summons: Summons | null;
  /** That of the page that shows it. */
  path: string;
}

/** For the tab's title. */
export function promptOf({ summons, path }: SummonsProps): string | null {
  return summons && path !== gamePathOf(summons) ? wording[summons.about].prompt : null;
}

/** The way to the user's tournament game. The tournament's page has its own. */
export function SummonsBar({ summons, path }: SummonsProps): JSX.Element | null {
  if (!summons) return null;
  const [tournamentPath, gamePath] = [`/tournaments/${summons.tournamentId}`, gamePathOf(summons)];
  if (path === tournamentPath || path === gamePath) return null;
  const { news, deed } = wording[summons.about];
  return (
    <aside class="summons-bar" aria-label="Your tournament">
      <p>
        {`${news} `}
        <a href={tournamentPath}>
          <bdi>{summons.organiser}</bdi>’s tournament
        </a>
        .
      </p>
      <a class="button primary" href={gamePath ?? tournamentPath}>
        {deed}
      </a>
    </aside>
  );
}

function gamePathOf({ gameId }: Summons): string | null {
  return gameId && `/games/${gameId}`;
}
