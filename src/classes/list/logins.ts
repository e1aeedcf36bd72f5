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
