import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Seat } from '../../engine/rules.ts';
import type { Profile, RatingPoint } from '../../protocol/account.ts';
import { persist } from '../live/persist.ts';
import { PlayerName } from '../player-name.tsx';
import { RatingFigure } from '../profile/rating.tsx';
import { isComputer } from '../seat-names.ts';
import { Clock } from './clock.tsx';
import { type RatingSource, ratingsIn, type SeatRating } from './ratings.ts';
import type { GameSession } from './session.ts';

const fates = {
  won: 'Won',
  lost: 'Lost',
  drawn: 'Drew',
  out: 'Out',
  resignation: 'Resigned',
  timeout: 'Out of time',
};

interface PlayersProps {
  session: GameSession;
  ratings: (SeatRating | null)[];
}

export function Players({ session, ratings: firstRatings }: PlayersProps): JSX.Element {
  const { board, client, company, summary } = session;
  const { game } = summary;
  const [rated, setRated] = useState({ status: game.status, ratings: firstRatings });

  // A newcomer brings a rating, and the end of the game changes both.
  useEffect(() => {
    if (game.status === rated.status) return;
    ratingsIn(game, ratingsFrom(client)).then(
      (ratings) => setRated({ status: game.status, ratings }),
      () => undefined,
    );
  }, [game.status]);

  return (
    <section
      class="game-players"
      aria-label="Players"
      data-many={game.seats.length > 2 || undefined}
    >
      <ul>
        {game.seats.map((player, seat) => {
          const fate = fateOf(session, seat);
          return (
            <li
              key={seat}
              data-awaited={game.awaiting.includes(seat) || undefined}
              data-fate={fate}
              data-computer={isComputer(player) || undefined}
            >
              {board.SeatMark && <board.SeatMark seat={seat} />}
              <div class="game-player">
                {player ? (
                  <PlayerName player={player} name={company.names[seat]} />
                ) : (
                  <span class="muted">Free seat</span>
                )}
                {player && (
                  <small>
                    {player.username !== null && <PlayerRating figures={rated.ratings[seat]} />}
                    {fate ? <strong>{fate}</strong> : <Whereabouts session={session} seat={seat} />}
                  </small>
                )}
              </div>
              {/* The computer's clock never runs. */}
              {!isComputer(player) && !fate && <Clock session={session} seat={seat} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Among more than two, the headline cannot say what became of each. */
function fateOf({ summary, timeline }: GameSession, seat: Seat): string | undefined {
  const { outcomes, result } = summary.game;
  const outcome = outcomes[seat];
  if (outcomes.length <= 2 || !outcome) return undefined;
  return fates[timeline.departures.get(seat) ?? (result ? outcome : 'out')];
}

function ratingsFrom(client: Client): RatingSource {
  const get = <Answer,>(...path: string[]): Promise<Answer> =>
    persist((signal) => client.call('GET', path, { signal }));
  return {
    profile: (username) => get<Profile>('users', username),
    history: async (username, kind) =>
      (await get<{ history: RatingPoint[] }>('users', username, 'ratings', kind)).history,
  };
}

function PlayerRating({ figures }: { figures: SeatRating | null | undefined }): JSX.Element | null {
  if (!figures) return null;
  const { change = 0 } = figures;
  return (
    <span class="game-rating">
      <span class="visually-hidden">Rated </span>
      <RatingFigure {...figures} />
      {change > 0 && <span class="game-gain">{` +${change}`}</span>}
      {change < 0 && <span class="game-loss">{` −${-change}`}</span>}
    </span>
  );
}

function Whereabouts({ session, seat }: { session: GameSession; seat: Seat }): JSX.Element | null {
  const { connection, summary } = session;
  if (seat === summary.seat) return <span class="game-you">You</span>;
  if (summary.game.seats.length === 1) return null;
  const here = summary.present.includes(seat);
  return (
    <span
      class="game-presence"
      data-here={here || undefined}
      data-unknown={connection === 'lost' || undefined}
    >
      <span>{here ? 'Here' : 'Away'}</span>
    </span>
  );
}
