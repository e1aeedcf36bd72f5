import { malformed, refused } from '../protocol/problem.ts';
import { lookAlike, looksOf } from '../store/name-looks.ts';

const COMPUTER_PREFIX = 'computer-';
/** What pages call a player with no account. */
const ANONYMOUS = 'Anonymous';

/** Unseen characters where spelling needs them: variants of letters, and joiners inside words. */
const UNSEEN_SPELLING = new RegExp(
  [
    String.raw`(?<=\p{Script=Han})[\u{E0100}-\u{E01EF}]`,
    String.raw`(?<=\p{Script=Mongolian})\p{Variation_Selector}(?<=\p{Script=Mongolian})`,
    // In Persian, and after the virama of Devanagari, Bengali, Telugu, Kannada, Malayalam or Sinhala.
    String.raw`(?<=\p{Script=Arabic}|[\u094D\u09CD\u0C4D\u0CCD\u0D4D\u0DCA])\p{Join_Control}(?=\p{L})`,
  ].join('|'),
  'gu',
);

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
  const seen = username.replace(UNSEEN_SPELLING, '');
  const [unseen] = /\p{Default_Ignorable_Code_Point}/u.exec(seen) ?? [];
  if (unseen) {
    const code = unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    throw malformed(`username must not hold an invisible character, as U+${code} is`);
  }
  if (!/^(?!\p{M})[\p{L}\p{M}\p{Nd}._-]{2,40}$/u.test(seen)) {
    throw malformed('username must be 2 to 40 letters, digits, ".", "-" or "_", with no spaces');
  }
  // In an address ".." is the folder above, and a last dot is lost at the end of a sentence.
  if (/^\.|\.$|\.[.\p{M}]/u.test(seen)) {
    throw malformed('username must not begin or end with ".", or have two together');
  }
  const [looks, prefix] = [looksOf(username), looksOf(COMPUTER_PREFIX).look];
  if (
    foldUsername(username).startsWith(COMPUTER_PREFIX) ||
    [looks.look, looks.small_look].some((look) => look.startsWith(prefix))
  ) {
    const detail = `Names that begin "${COMPUTER_PREFIX}", or look as if they do, are reserved`;
    throw refused('username-reserved', detail);
  }
  if (lookAlike(looks, looksOf(ANONYMOUS))) {
    throw refused('username-reserved', `"${ANONYMOUS}" is reserved for players with no account`);
  }
  return username;
}

/** The computer's users have their names as their ids. */
export function isComputer(player: { id: string }): boolean {
  return player.id.startsWith(COMPUTER_PREFIX);
}
