import type { Driver, Sql } from '../driver.ts';
import { countPlayTime } from './play-time.ts';

const steps: ((sql: Sql, driver: Driver) => Promise<void>)[] = [countPlayTime];

export async function upgradeToFormat2(sql: Sql, driver: Driver): Promise<void> {
  for (const step of steps) await step(sql, driver);
}
