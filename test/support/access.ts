import { basename } from 'node:path';
import type { startTable } from './table.ts';

/**
 * What each route answers someone anonymous, a watcher (eve), a player (bob) and the creator (ada),
 * and the body to send. "login" is a redirect there. A teacher and an admin, who have no part in
 * the thing, get what the watcher gets, unless the row goes on as in "admin:204". A guest gets 403
 * where the API needs a login, and elsewhere what someone anonymous gets.
 */
export type Rows = Record<string, [answers: string, body?: object]>;

/** Makes a new thing for the route to act on, and gives a value for each `:name` in its path or body. */
export type Subjects = (
  table: Awaited<ReturnType<typeof startTable>>,
  url: string,
) => Promise<Record<string, string>>;

/** Every route, in the areas of `test/api/access`. */
export const areas = Object.entries(
  import.meta.glob<{ rows: Rows; subjects: Subjects }>('../api/access/*.ts', { eager: true }),
).map(([path, area]) => ({ name: basename(path, '.ts'), ...area }));
