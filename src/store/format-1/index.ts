import type { Driver, Sql } from '../driver.ts';
import { createAccountTables } from './accounts.ts';
import { createGameTables } from './games.ts';
import { createRankingTables } from './ranking.ts';
import { createRoomTables } from './rooms.ts';
import { createTournamentTables } from './tournaments.ts';

/** The first stored format. */
export async function createTables(sql: Sql, driver: Driver): Promise<void> {
  await createAccountTables(sql);
  await createGameTables(sql, driver);
  await createRankingTables(sql);
  await createTournamentTables(sql, driver);
  await createRoomTables(sql);
}
