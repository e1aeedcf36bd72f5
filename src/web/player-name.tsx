import type { JSX } from 'preact';
import { GUEST_SUFFIX, isGuest } from '../protocol/guest-name.ts';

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

/** A name as every page shows it: linked to its profile, and labelled if it is a bot's or a guest's. */
export function PlayerName({ player, plain, name: given }: PlayerNameProps): JSX.Element {
  const guest = isGuest(player);
  const name = <bdi>{(given ?? displayName(player)).replace(GUEST_SUFFIX, '')}</bdi>;
  return (
    <span class="player-name">
      {plain || guest || player.username === null ? (
        name
      ) : (
        <a href={profilePath(player.username)}>{name}</a>
      )}
      {player.bot && <span class="badge">bot</span>}
      {guest && <span class="badge">guest</span>}
    </span>
  );
}
