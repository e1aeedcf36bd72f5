import { expect, test } from 'vitest';
import { range } from '../engine/lists.ts';
import { MainThread } from './main-thread.ts';

function spin(ms: number) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

test("after dear work its user rests, and others' work goes first", async () => {
  const thread = new MainThread(1 / 3);
  const order = [];
  const work = (user, ms) => thread.run(user, async () => void (order.push(user), spin(ms)));
  await new Promise(setImmediate);
  const dear = range(1, 3).map(() => work('mallory', 30));
  await dear[0];
  await new Promise(setImmediate);
  await Promise.all([...dear, work('ada', 0)]);
  expect(order).toEqual(['mallory', 'ada', 'mallory', 'mallory']);
});

test('a user gets no more than their share', async () => {
  const thread = new MainThread(1 / 4);
  await new Promise(setImmediate);
  const start = performance.now();
  await Promise.all(range(1, 11).map(() => thread.run('mallory', async () => spin(10))));
  // Ten pieces with their rests come before the last, less the credit.
  expect(performance.now() - start).toBeGreaterThan(10 * 40 - 30);
});

test("work that fails, or that waits for ever, does not block its user's next", async () => {
  const thread = new MainThread(1);
  await expect(thread.run('ada', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  void thread.run('ada', () => new Promise(() => undefined));
  expect(await thread.run('ada', async () => 'done')).toBe('done');
});
