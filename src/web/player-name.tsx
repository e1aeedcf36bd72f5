import type { JSX } from 'preact';

export interface Named {
  username: string | null;
  bot: boolean;
}

export function displayName({ username }: Named): string {
  return username ?? 'Anonymous';
}

export function profilePath(username: string): string {
  return `/users/${encodeURIComponent(username)}`;
}

/** A name as every page shows it: linked to its profile, and labelled if a program plays it. */
export function PlayerName({ player }: { player: Named }): JSX.Element {
  const name = <bdi>{displayName(player)}</bdi>;
  return (
    <span class="player-name">
      {player.username === null ? name : <a href={profilePath(player.username)}>{name}</a>}
      {player.bot && <span class="badge">bot</span>}
    </span>
  );
}
