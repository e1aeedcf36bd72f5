import type { Entry } from './entries.ts';

export const NO_LOGIN_COLUMN =
  'The list needs a column headed "username", "login" or "email", or as a school\'s system heads it';

export function describeRow({ row, username }: Entry, remark: string): string {
  return `  Row ${row}${username && `, ${JSON.stringify(username)}`}: ${remark}`;
}
