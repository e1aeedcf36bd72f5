import type { Driver, Sql } from '../driver.ts';
import type { FormPostTables } from '../form-posts.ts';
import { type AccountTables, createAccountTables } from './accounts.ts';
import { createGameTables, type GameTables } from './games.ts';
import { createRankingTables, type RankingTables } from './ranking.ts';
import { createRoomTables, type RoomTables } from './rooms.ts';
import { createTournamentTables, type TournamentTables } from './tournaments.ts';

/** Times are milliseconds since 1970. */
export interface Tables
  extends AccountTables, GameTables, RankingTables, TournamentTables, RoomTables, FormPostTables {
  migrations: { format: number };
}

/** The first stored format. */
export async function createTables(sql: Sql, driver: Driver): Promise<void> {
  await createAccountTables(sql);
  await createGameTables(sql, driver);
  await createRankingTables(sql);
  await createTournamentTables(sql, driver);
  await createRoomTables(sql);
}
