import { randomInt } from 'node:crypto';

const ID_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function randomText(length: number, alphabet = ID_ALPHABET): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/**
 * Unguessable, since a game's link is its invitation. The first three characters count off tens of
 * seconds, so that games in play lie side by side in every index and a commit writes few pages.
 */
export function makeId(): string {
  const { length } = ID_ALPHABET;
  const tick = Math.floor(Date.now() / 10_000);
  const digit = (place: number): string =>
    ID_ALPHABET.charAt(Math.floor(tick / length ** place) % length);
  return digit(2) + digit(1) + digit(0) + randomText(9);
}

/** Text of any other form names nothing, and need not trouble the database. */
export function isId(text: string): boolean {
  return /^[0-9A-Za-z]{12}$/.test(text);
}
