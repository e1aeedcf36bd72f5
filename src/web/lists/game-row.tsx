import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../protocol/game.ts';
import { KindArt } from '../art/kind-art.tsx';
import { clockText } from '../fields/clock.tsx';
import { type KindInfo, titleOf } from '../kind-info.ts';
import { PlayerName } from '../player-name.tsx';
import { ago, counted } from '../wording.ts';
import { awaits, isChallenge, seatOf, standing } from './standing.ts';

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
  const rivals = game.seats.filter((_, each) => each !== seat).filter((player) => player !== null);
  const isMyTurn = awaits(game, username);
  const headline = isMyTurn
    ? 'Your turn'
    : isChallenge(game, username)
      ? 'New challenge'
      : standing(game, seat);
  const details = [
    ...(isMyTurn && game.status === 'open' ? ['no opponent yet'] : []),
    ...facts(game, kinds),
    ago(game.createdAt, now),
  ];
  return (
    <li class="game-row" data-awaiting={isMyTurn || undefined}>
      <KindArt kind={game.kind} />
      <div class="game-row-text">
        <a href={`/games/${game.id}`}>
          {titleOf(kinds, game.kind)}
          {rivals.map((player, index) => (
            <>
              {seat === null && index === 0 ? ': ' : ' against '}
              <PlayerName player={player} plain />
            </>
          ))}
        </a>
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

function facts({ kind, options, turns, clock, rated }: Game, kinds: KindInfo[]): string[] {
  const offered = kinds.find(({ name }) => name === kind)?.options ?? [];
  const unusual = Object.entries(options).filter(([name, value]) =>
    offered.some((option) => option.name === name && option.initial !== value),
  );
  return [
    ...(turns > 0 ? [counted(turns, 'turn')] : []),
    ...unusual.map((option) => option.join(' ')),
    ...(clock ? [clockText(clock)] : []),
    ...(rated ? ['rated'] : []),
  ];
}
