import type { JSX } from 'preact';
import type { Pairing } from '../../protocol/tournament.ts';
import { PlayerName } from '../player-name.tsx';

const MOST_SHOWN = 16;

export function GamesInProgress({ playing }: { playing: Pairing[] }): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="playing-title">
      <h2 id="playing-title">Playing now</h2>
      {playing.length === 0 && <p class="muted">The next games are about to begin.</p>}
      <GameLinks games={playing.slice(0, MOST_SHOWN)} />
      {playing.length > MOST_SHOWN && (
        <details>
          <summary>{`The other ${playing.length - MOST_SHOWN}`}</summary>
          <GameLinks games={playing.slice(MOST_SHOWN)} />
        </details>
      )}
    </section>
  );
}

function GameLinks({ games }: { games: Pairing[] }): JSX.Element {
  return (
    <ul class="tournament-games">
      {games.map(({ gameId, seats }) => (
        <li key={gameId}>
          <a href={`/games/${gameId ?? ''}`}>
            {seats.map((entrant, seat) => (
              <>
                {seat > 0 && <span class="muted"> v </span>}
                <PlayerName player={entrant} plain />
              </>
            ))}
          </a>
        </li>
      ))}
    </ul>
  );
}
