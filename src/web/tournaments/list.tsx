import type { JSX } from 'preact';
import type { TournamentPage } from '../../protocol/tournament.ts';
import { KindArt } from '../art/kind-art.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PlayerName } from '../player-name.tsx';
import { ago } from '../wording.ts';
import { statusText, termsText } from './wording.ts';

interface TournamentListProps extends TournamentPage {
  kinds: KindInfo[];
  now: number;
}

export function TournamentList({
  tournaments,
  next,
  kinds,
  now,
}: TournamentListProps): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="latest-title">
      <h2 id="latest-title">Latest</h2>
      {tournaments.length === 0 && (
        <p class="muted">No tournaments yet. Create one, and share its link with the players.</p>
      )}
      <ul class="game-list">
        {tournaments.map((tournament) => (
          <li class="game-row">
            <KindArt kind={tournament.kind} />
            <div class="game-row-text">
              <a href={`/tournaments/${tournament.id}`}>
                <bdi>{tournament.name}</bdi>
              </a>
              <p>{termsText(tournament, kinds)}</p>
              <p>
                <strong>{statusText(tournament, kinds)}</strong>
                {' · by '}
                <PlayerName player={tournament.organiser} plain />
                {` · ${ago(tournament.createdAt, now)}`}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {next && (
        <p>
          <a class="button" href={`/tournaments?before=${next}`}>
            Older tournaments
          </a>
        </p>
      )}
    </section>
  );
}
