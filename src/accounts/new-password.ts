import { randomInt } from 'node:crypto';

// Nothing that passes for something else on paper: no 0 or o, no 1, i or l.
export const PAPER_ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

/** A password to hand to someone, such as `k7mq-x3vd-p9ah-w2ne`: 79 random bits. */
export function makePassword(): string {
  return makeGroups(4);
}

/** A token that has to be typed from paper: 118 random bits. */
export function makePrintedToken(): string {
  return makeGroups(6);
}

function makeGroups(length: number): string {
  const letter = (): string => PAPER_ALPHABET.charAt(randomInt(PAPER_ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, letter).join('');
  return Array.from({ length }, group).join('-');
}
