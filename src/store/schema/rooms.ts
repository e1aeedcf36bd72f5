import type { Sql } from '../driver.ts';

export type RoomTables = object;

export const createRoomTables: (sql: Sql) => Promise<void> = () => Promise.resolve();
