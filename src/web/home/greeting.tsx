import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../protocol/game.ts';
import { KindArt } from '../art/kind-art.tsx';
import { titleOf } from '../kind-info.ts';
import type { Listing } from '../lists/game-row.tsx';
import { awaits, freeSeats, seatOf } from '../lists/standing.ts';
import { seatNames } from '../seat-names.ts';
import { flagTitle, setPlainTitle } from '../tab-title.ts';
import { counted } from '../wording.ts';

export const HOME_TITLE = 'Play';

/** As many as leave room for every kind on a small phone's first screen. */
const mostShown = (kinds: number): number => (kinds > 4 ? 2 : 4);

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
        {awaiting.slice(0, mostShown(listing.kinds.length)).map((game) => (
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
  const seat = seatOf(game, listing.username);
  const rivals = seatNames(game).filter((_, each) => each !== seat);
  const company = rivals.length > 1 ? counted(game.seats.length, 'player') : rivals[0];
  return (
    <a class="awaiting-game" href={`/games/${game.id}`}>
      <KindArt kind={game.kind} />
      <strong>{titleOf(listing.kinds, game.kind)}</strong>{' '}
      <bdi>{freeSeats(game)?.toLowerCase() ?? company ?? `turn ${game.turns + 1}`}</bdi>
    </a>
  );
}
