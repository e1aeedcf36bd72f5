import type { Driver, Sql } from '../driver.ts';

const steps: ((sql: Sql, driver: Driver) => Promise<void>)[] = [];

export async function upgradeToFormat2(sql: Sql, driver: Driver): Promise<void> {
  for (const step of steps) await step(sql, driver);
}
