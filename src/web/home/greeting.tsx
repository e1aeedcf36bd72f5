import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../protocol/game.ts';
import { KindArt } from '../art/kind-art.tsx';
import { titleOf } from '../kind-info.ts';
import type { Listing } from '../lists/game-row.tsx';
import { awaits } from '../lists/standing.ts';
import { displayName } from '../player-name.tsx';
import { flagTitle, setPlainTitle } from '../tab-title.ts';
import { counted } from '../wording.ts';

export const HOME_TITLE = 'Play';

/** As many as leave room for the three games on a small phone's first screen. */
const MOST_SHOWN = 4;

/** The top of the home page, with the games that await the user. */
export function Greeting({ games, listing }: { games: Game[]; listing: Listing }): JSX.Element {
  const { username } = listing;
  const awaiting = games
    .filter((game) => awaits(game, username))
    .sort((a, b) => urgency(b) - urgency(a));
  const { length } = awaiting;
  useEffect(() => {
    setPlainTitle(length > 0 ? `(${length}) ${HOME_TITLE}` : HOME_TITLE);
    flagTitle('turn', null);
  }, [length]);
  return (
    <div class="home-greeting">
      <h1>
        Pull up a chair, <bdi>{username}</bdi>
      </h1>
      <div class={length > 0 ? 'home-awaiting' : 'visually-hidden'}>
        <p role="status">
          {length > 0 && <a href="#my-games">Your turn in {counted(length, 'game')}</a>}
        </p>
        {awaiting.slice(0, MOST_SHOWN).map((game) => (
          <AwaitingGame key={game.id} game={game} listing={listing} />
        ))}
      </div>
    </div>
  );
}

/** A running clock comes first, and then an opponent who is waiting. */
function urgency({ status, seats, clock }: Game): number {
  if (status === 'open' || seats.length === 1) return 0;
  return clock ? 2 : 1;
}

function AwaitingGame({ game, listing }: { game: Game; listing: Listing }): JSX.Element {
  const rival = game.seats.find((player) => player && player.username !== listing.username);
  const alone = game.status === 'open' ? 'seat free' : `turn ${game.turns + 1}`;
  return (
    <a class="awaiting-game" href={`/games/${game.id}`}>
      <KindArt kind={game.kind} />
      <strong>{titleOf(listing.kinds, game.kind)}</strong>{' '}
      <bdi>{rival ? displayName(rival) : alone}</bdi>
    </a>
  );
}
