import { expect, test } from 'vitest';
import { killUnderLoad } from '../../bench/support/kills.ts';
import { emptyDatabase } from '../support/database.ts';

test('after kill -9 under load, every acknowledged move is there, once', async () => {
  const { retried, wrong } = await killUnderLoad((await emptyDatabase()).flags, 3);
  expect(retried).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});
