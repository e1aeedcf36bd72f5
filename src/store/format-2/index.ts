import type { Driver, Sql } from '../driver.ts';
import { addFormPosts } from './form-posts.ts';
import { storeNameLooks } from './name-looks.ts';
import { countPlayTime } from './play-time.ts';

const steps: ((sql: Sql, driver: Driver) => Promise<void>)[] = [
  countPlayTime,
  addFormPosts,
  storeNameLooks,
];

export async function upgradeToFormat2(sql: Sql, driver: Driver): Promise<void> {
  for (const step of steps) await step(sql, driver);
}
