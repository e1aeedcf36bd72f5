import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../engine/rules.ts';
import type { Rating } from '../../shapes/account.ts';
import { PlayerName } from '../player-name.tsx';
import { RatingFigure } from '../profile/rating.tsx';
import { Clock } from './clock.tsx';
import { ratingsIn } from './ratings.ts';
import type { Sitting } from './sitting.ts';

interface PlayersProps {
  sitting: Sitting;
  ratings: (Rating | null)[];
}

export function Players({ sitting, ratings: firstRatings }: PlayersProps): JSX.Element {
  const { board, client, summary } = sitting;
  const { game } = summary;
  const [rated, setRated] = useState({ status: game.status, ratings: firstRatings });
  const [before, setBefore] = useState(firstRatings);
  const counted = game.result !== null && game.result.reason !== 'aborted';

  // A newcomer brings a rating, and the end of the game changes both.
  useEffect(() => {
    if (game.status === rated.status) return;
    ratingsIn(game, (username) => client.user(username)).then(
      (ratings) => {
        setRated({ status: game.status, ratings });
        if (!game.result) setBefore(ratings);
      },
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
                  <SeatRating now={rated.ratings[seat]} before={counted ? before[seat] : null} />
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

function SeatRating({
  now,
  before,
}: Record<'now' | 'before', Rating | null | undefined>): JSX.Element | null {
  if (!now) return null;
  // If other games have been rated meanwhile, the difference is not this one's doing.
  const change =
    before?.games === now.games - 1 ? Math.round(now.rating) - Math.round(before.rating) : 0;
  return (
    <span class="game-rating">
      <span class="visually-hidden">Rated </span>
      <RatingFigure {...now} />
      {change > 0 && <span class="game-gain">{` +${change}`}</span>}
      {change < 0 && <span class="game-loss">{` −${-change}`}</span>}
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
