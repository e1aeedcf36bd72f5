import { randomInt } from 'node:crypto';

const alphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Unguessable, since a game's link is its invitation. */
export function makeId(length = 12): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/** Text of any other form names nothing, and need not trouble the database. */
export function isId(text: string): boolean {
  return /^[0-9A-Za-z]{12}$/.test(text);
}
