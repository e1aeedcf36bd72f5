import { malformed, refused } from '../shapes/problem.ts';

const COMPUTER_PREFIX = 'computer-';

/** The form in which usernames are compared: trimmed, normalised and case-folded. */
export function foldUsername(text: string): string {
  // JavaScript has no case folding. Down, up and down again matches it ("ẞ" to "ss", "ς" to "σ"),
  // except that the dotless "ı" must stay apart from "i".
  return text
    .trim()
    .normalize('NFKC')
    .replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase())
    .normalize('NFKC');
}

/** The spelling to keep for a new account. */
export function parseUsername(text: string): string {
  const username = text.trim();
  if (!/^[\p{L}\p{M}\p{Nd}_-]{2,24}$/u.test(username)) {
    throw malformed('username must be 2 to 24 letters, digits, "-" or "_", with no spaces');
  }
  if (foldUsername(username).startsWith(COMPUTER_PREFIX)) {
    throw refused('username-reserved', `Names that begin "${COMPUTER_PREFIX}" are reserved`);
  }
  return username;
}

/** The computer's users have their names as their ids. */
export function isComputer(player: { id: string }): boolean {
  return player.id.startsWith(COMPUTER_PREFIX);
}
