import { Problem } from '../../protocol/problem.ts';

export const MOST_LIST_BYTES = 2 * 1024 * 1024;
export const MOST_UNPACKED_BYTES = 20 * 1024 * 1024;
export const MOST_ROWS = 2000;
export const MOST_COLUMNS = 1000;
/** Of a cell that is stored. */
export const LONGEST_CELL = 200;
/** That the lists of one teacher's classes have made. */
export const MOST_ACCOUNTS = 5000;

export function listTooLarge(limit = '2 MB'): Problem {
  return new Problem(413, 'too-large', `The limit for a class list is ${limit}`);
}
