/**
 * Ends every guest's username, so that a guest is labelled wherever they are named. No other
 * username can hold a space or a bracket.
 */
export const GUEST_SUFFIX = ' (guest)';

export function isGuest(player: { username: string | null } | null | undefined): boolean {
  return player?.username?.endsWith(GUEST_SUFFIX) ?? false;
}
