import type { JSX } from 'preact';
import type { Leader } from '../../protocol/account.ts';
import { KindArt } from '../art/kind-art.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PlayerName } from '../player-name.tsx';
import { RatingFigure } from './rating.tsx';

interface LeaderboardProps {
  tables: { kind: KindInfo; leaders: Leader[] }[];
  username: string;
}

export function Leaderboard({ tables, username }: LeaderboardProps): JSX.Element {
  return (
    <div class="stack">
      <h1>Leaderboard</h1>
      <p class="muted">
        The highest ratings here. One with a question mark is provisional: it rests on too few
        recent games, and comes after the settled ones.
      </p>
      <div class="columns">
        {tables.map(({ kind, leaders }) => (
          <section class="card stack" aria-label={kind.title}>
            <h2 class="row">
              <KindArt kind={kind.id} />
              {kind.title}
            </h2>
            {leaders.length === 0 ? (
              <p class="muted">
                Nobody has a rating yet. <a href="/">Play a rated game</a> to be the first.
              </p>
            ) : (
              <Leaders leaders={leaders} username={username} />
            )}
          </section>
        ))}
      </div>
    </div>
  );
}

function Leaders({ leaders, username }: { leaders: Leader[]; username: string }): JSX.Element {
  return (
    <table class="leaders">
      <thead>
        <tr>
          {['Rank', 'Player', 'Rating', 'Games'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader, index) => (
          <tr
            aria-current={leader.username === username || undefined}
            data-provisional={leader.provisional || undefined}
          >
            <td>{index + 1}</td>
            <th scope="row">
              <PlayerName player={leader} />
            </th>
            <td>
              <RatingFigure {...leader} />
            </td>
            <td>{leader.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
