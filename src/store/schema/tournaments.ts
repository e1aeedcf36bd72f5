import type { Driver, Sql } from '../driver.ts';

export type TournamentTables = Partial<Record<'tournaments', never>>;

export const createTournamentTables: (sql: Sql, driver: Driver) => Promise<void> = () =>
  Promise.resolve();
