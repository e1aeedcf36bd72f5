import type { JSX } from 'preact';

interface Named {
  username: string | null;
  bot: boolean;
}

export function displayName({ username }: Named): string {
  return username ?? 'Anonymous';
}

export function profilePath(username: string): string {
  return `/users/${encodeURIComponent(username)}`;
}

interface PlayerNameProps {
  player: Named;
  /** Leaves out the link, for use inside another link or a banner. */
  plain?: boolean;
  /** What a game calls them, which for the computer may not be its username. */
  name?: string;
}

/** A name as every page shows it: linked to its profile, and labelled if a program plays it. */
export function PlayerName({ player, plain, name: given }: PlayerNameProps): JSX.Element {
  const name = <bdi>{given ?? displayName(player)}</bdi>;
  return (
    <span class="player-name">
      {plain || player.username === null ? name : <a href={profilePath(player.username)}>{name}</a>}
      {player.bot && <span class="badge">bot</span>}
    </span>
  );
}
