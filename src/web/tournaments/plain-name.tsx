import type { JSX } from 'preact';
import { displayName, type Named } from '../player-name.tsx';

/** A `PlayerName` that leads nowhere, for use inside another link or a banner. */
export function PlainName({ player }: { player: Named }): JSX.Element {
  return (
    <span class="player-name">
      <bdi>{displayName(player)}</bdi>
      {player.bot && <span class="badge">bot</span>}
    </span>
  );
}
