import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../engine/rules.ts';
import type { Game } from '../../protocol/game.ts';
import { KindArt } from '../art/kind-art.tsx';
import { clockText } from '../fields/clock.tsx';
import { findKind, type KindInfo, titleOf, unusualOptions } from '../kind-info.ts';
import { PlayerName } from '../player-name.tsx';
import { namesShown, seatNames } from '../seat-names.ts';
import { ago, counted } from '../wording.ts';
import { awaits, freeSeats, isChallenge, seatOf, standing } from './standing.ts';

/** What every row of a page is drawn with. */
export interface Listing {
  kinds: KindInfo[];
  /** Who is looking. */
  username: string;
  now: number;
}

interface GameRowProps {
  game: Game;
  listing: Listing;
  /** Whose side the row takes, if not that of whoever is looking. */
  subject?: string;
  /** What can be done to the game. */
  children?: ComponentChildren;
}

export function GameRow({ game, listing, subject, children }: GameRowProps): JSX.Element {
  const { kinds, username, now } = listing;
  const seat = seatOf(game, subject ?? username);
  const name = [titleOf(kinds, game.kind), <Rivals game={game} seat={seat} />];
  const lack = game.seats.length === 2 ? 'no opponent yet' : (freeSeats(game) ?? '').toLowerCase();
  const isMyTurn = awaits(game, username);
  const headline = isMyTurn
    ? 'Your turn'
    : isChallenge(game, username)
      ? 'New challenge'
      : standing(game, seat);
  const details = [
    ...(isMyTurn && game.status === 'open' ? [lack] : []),
    ...facts(game, kinds),
    ago(game.createdAt, now),
  ];
  return (
    <li class="game-row" data-awaiting={isMyTurn || undefined}>
      <KindArt kind={game.kind} />
      <div class="game-row-text">
        {game.available ? <a href={`/games/${game.id}`}>{name}</a> : <span>{name}</span>}
        <p>
          <strong>{headline}</strong>
          {details.map((fact) => (
            <>
              {' · '}
              <span>{fact}</span>
            </>
          ))}
        </p>
      </div>
      {children}
    </li>
  );
}

/** The players other than `seat`, to follow the kind's title. */
function Rivals({ game, seat }: { game: Game; seat: Seat | null }): JSX.Element {
  const names = seatNames(game);
  const rivals = game.seats.flatMap((player, each) =>
    player && each !== seat ? [<PlayerName player={player} name={names[each]} plain />] : [],
  );
  const shown = rivals.slice(0, namesShown(rivals.length));
  const others = rivals.length - shown.length;
  const parts = others > 0 ? [...shown, `${others} others`] : shown;
  const before = (index: number): string => {
    if (index === 0 && seat === null) return ': ';
    if (game.seats.length === 2) return ' against ';
    return index === 0 ? ' with ' : index === parts.length - 1 ? ' and ' : ', ';
  };
  return <>{parts.map((part, index) => [before(index), part])}</>;
}

function facts({ kind, options, turns, clock, rated }: Game, kinds: KindInfo[]): string[] {
  return [
    ...(turns > 0 ? [counted(turns, 'turn')] : []),
    ...unusualOptions(findKind(kinds, kind), options),
    ...(clock ? [clockText(clock)] : []),
    ...(rated ? ['rated'] : []),
  ];
}
