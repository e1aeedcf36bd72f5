import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../engine/rules.ts';
import { PlayerName } from '../player-name.tsx';
import { Clock } from './clock.tsx';
import { ratingsIn } from './ratings.ts';
import type { Sitting } from './sitting.ts';

interface PlayersProps {
  sitting: Sitting;
  ratings: (number | null)[];
}

export function Players({ sitting, ratings: firstRatings }: PlayersProps): JSX.Element {
  const { board, client, summary } = sitting;
  const { game } = summary;
  const [rated, setRated] = useState({ status: game.status, ratings: firstRatings });

  // A newcomer brings a rating, and the end of the game changes both.
  useEffect(() => {
    if (game.status === rated.status) return;
    ratingsIn(game, (username) => client.user(username)).then(
      (ratings) => setRated({ status: game.status, ratings }),
      () => undefined,
    );
  }, [game.status]);

  return (
    <section class="game-players" aria-label="Players">
      <ul>
        {game.seats.map((player, seat) => (
          <li key={seat} data-awaited={game.awaiting.includes(seat) || undefined}>
            {board.SeatMark && <board.SeatMark seat={seat} />}
            <div class="game-player">
              {player ? <PlayerName player={player} /> : <span class="muted">Free seat</span>}
              {player && (
                <small>
                  <Rating rating={rated.ratings[seat] ?? null} />
                  <Whereabouts sitting={sitting} seat={seat} />
                </small>
              )}
            </div>
            <Clock sitting={sitting} seat={seat} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Rating({ rating }: { rating: number | null }): JSX.Element | null {
  if (rating === null) return null;
  return (
    <span class="game-rating">
      <span class="visually-hidden">Rated </span>
      {rating}
    </span>
  );
}

function Whereabouts({ sitting, seat }: { sitting: Sitting; seat: Seat }): JSX.Element | null {
  const { connection, summary } = sitting;
  if (seat === summary.seat) return <span>You</span>;
  if (summary.game.seats.length === 1 || connection === 'lost') return null;
  const here = summary.present.includes(seat);
  return (
    <span class="game-presence" data-here={here || undefined}>
      {here ? 'Here' : 'Away'}
    </span>
  );
}
