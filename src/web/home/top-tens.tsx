import type { JSX } from 'preact';
import type { Score } from '../../protocol/account.ts';
import { KindArt } from '../art/kind-art.tsx';
import { type KindInfo, titleOf } from '../kind-info.ts';
import { PlayerName } from '../player-name.tsx';
import type { TopTens } from './lists.ts';

export function BestWins({
  kinds,
  topTens,
}: {
  kinds: KindInfo[];
  topTens: TopTens[];
}): JSX.Element | null {
  if (topTens.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="best-wins">
      <div>
        <h2 id="best-wins">Best wins</h2>
        <p class="muted">The fewer turns a win took, the better.</p>
      </div>
      <div class="columns">
        {topTens.map(({ kind, mine, community }) => (
          <section class="card stack" aria-label={`${titleOf(kinds, kind)} Top 10`}>
            <h3 class="row">
              <KindArt kind={kind} />
              {titleOf(kinds, kind)}
            </h3>
            {mine && <TopTen title="My Top 10" scores={mine} empty="Win a game to start yours." />}
            <TopTen
              title="Community Top 10"
              scores={community}
              empty="No wins yet. Be the first."
              named
            />
          </section>
        ))}
      </div>
    </section>
  );
}

interface TopTenProps {
  title: string;
  scores: Score[];
  empty: string;
  named?: boolean;
}

/** A score for someone who is not logged in has only turns, and so has its table. */
function TopTen({ title, scores, empty, named = false }: TopTenProps): JSX.Element {
  const [best] = scores;
  return (
    <table class="top-ten">
      <caption class="eyebrow">{title}</caption>
      {best && (
        <thead>
          <tr>
            <th scope="col">Turns</th>
            {named && best.username && <th scope="col">Winner</th>}
            {best.gameId && <th scope="col">Board</th>}
          </tr>
        </thead>
      )}
      <tbody>
        {scores.map(({ turns, username, gameId }) => (
          <tr key={gameId}>
            <td>{turns}</td>
            {named && username && (
              <td>
                <PlayerName player={{ username, bot: false }} />
              </td>
            )}
            {gameId && (
              <td>
                <a href={`/games/${gameId}`}>Replay</a>
              </td>
            )}
          </tr>
        ))}
        {!best && (
          <tr>
            <td class="muted">{empty}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
