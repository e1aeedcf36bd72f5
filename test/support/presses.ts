import type { Locator, Page } from 'playwright-core';
import type { startTable } from './table.ts';

/** The page is ada's. She has created the game `id`, against bob. */
export type Scene = Awaited<ReturnType<typeof startTable>> & { page: Page };

interface Press {
  control: Locator;
  /** What the page says once the press has worked. */
  says: string | RegExp;
  /** What is stored, and what that should be after one press. */
  stored?: [look: () => Promise<unknown>, expected: unknown];
}

export interface Row {
  /** The route that the form posts to, and its `intent`. A button that needs a script has none. */
  form?: string;
  loggedOut?: true;
  /** The test kinds that it needs, beside the built-in ones. */
  kinds?: string[];
  only?: 'with JavaScript' | 'without JavaScript';
  prepare: (scene: Scene) => Promise<Press>;
}

export const gameCount = async ({ ada }: Scene) => (await ada.games({ user: 'ada' })).games.length;
export const rowCount = async ({ server }: Scene, table) =>
  (await server.parlour.database.sql.selectFrom(table).selectAll().execute()).length;
