import { createHmac } from 'node:crypto';
import { PAPER_ALPHABET } from '../../accounts/new-password.ts';
import { foldUsername } from '../../accounts/usernames.ts';

/** A login or id without what surrounds it: Brightspace's `#`, or `Ada <mailto:…>`. */
export function unmarked(cell: string): string {
  return cell.replace(/^#|^[^<]*<(?=.*@.*>$)|(?<=<.*@.*)>$/g, '').replace(/^mailto:/i, '');
}

/** The form in which logins are compared. */
export function foldLogin(cell: string): string {
  return foldUsername(unmarked(cell));
}

/** Usernames are public, so the domain of `ada@school.example` or `SCHOOL\ada` stays out of them. */
export function usernameFor(login: string): string {
  return login.replace(/^[\w.-]+\\|(\+[^@]*)?@[^@\s]+$|['’]/g, '');
}

/** Whether the username would tell everyone a school id. Five digits are no year of birth. */
export function isStudentNumber(username: string, schoolId: string): boolean {
  const isId = /\d/.test(schoolId) && foldUsername(username) === foldUsername(schoolId);
  return isId || /\d{5}/.test(username);
}

/** Such as `student-k7mqx3`. It is the same in every preview, and only the key can tell whose it is. */
export function aliasFor(login: string, key: string): string {
  const bytes = [...createHmac('sha256', key).update(foldUsername(login)).digest().subarray(0, 6)];
  const letters = bytes.map((byte) => PAPER_ALPHABET.charAt(byte % PAPER_ALPHABET.length));
  return `student-${letters.join('')}`;
}
