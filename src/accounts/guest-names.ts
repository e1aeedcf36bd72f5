import { GUEST_SUFFIX } from '../protocol/guest-name.ts';
import { malformed } from '../protocol/problem.ts';
import { parseUsername } from './usernames.ts';

/** The username of a guest who typed this. Each namesake after the first has a number. */
export function guestName(text: string, number = 1): string {
  const name = text.replace(GUEST_SUFFIX, '').trim().replace(/\s+/g, ' ');
  if (!/^(?=[\p{L}\p{Nd}])[\p{L}\p{M}\p{Nd}\p{Join_Control} .'’_-]{1,20}$/u.test(name)) {
    throw malformed('name must be 1 to 20 letters, digits or spaces, such as "Sam" or "Mary Ann"');
  }
  // Invisible characters and the computer's names are refused as they are in any username.
  parseUsername(`${name.replace(/[ .'’]/g, '_')}_0`);
  return `${name}${number > 1 ? ` ${number}` : ''}${GUEST_SUFFIX}`;
}
