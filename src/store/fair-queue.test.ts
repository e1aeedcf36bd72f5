import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue.ts';

/** Tasks are named like `ann1`, whose key is `ann`, and run until they are told to end. */
function queueOf(atOnce: number, atOnceForOneKey?: number) {
  const queue = new FairQueue(atOnce, atOnceForOneKey);
  const started: string[] = [];
  const ends = new Map<string, () => void>();
  const add = (name: string, signal?: AbortSignal) =>
    queue.run(
      name.replace(/\d+/, ''),
      () => {
        started.push(name);
        return new Promise<void>((resolve) => ends.set(name, resolve));
      },
      signal,
    );
  const end = async (...names: string[]) => {
    for (const name of names) {
      await settle();
      ends.get(name)?.();
    }
    await settle();
  };
  return { queue, started, add, end };
}

test('a key with a thousand tasks waiting delays a newcomer by one', async () => {
  const { queue, started, add, end } = queueOf(1);
  for (let task = 1; task <= 1000; task++) void add(`ann${task}`);
  void add('bob1');
  await end('ann1');
  expect(started).toEqual(['ann1', 'bob1']);
  expect([queue.length('ann'), queue.length('bob'), queue.length('cy')]).toEqual([999, 1, 0]);
});

test('keys take turns, and each keeps its own order', async () => {
  const { started, add, end } = queueOf(1);
  for (const name of ['ann1', 'ann2', 'ann3', 'bob1', 'bob2', 'cy1']) void add(name);
  const order = ['ann1', 'bob1', 'cy1', 'ann2', 'bob2', 'ann3'];
  await end(...order);
  expect(started).toEqual(order);
});

test('a free place goes to the key with the fewest tasks running', async () => {
  const { started, add, end } = queueOf(3);
  for (const name of ['ann1', 'ann2', 'bob1', 'ann3', 'bob2']) void add(name);
  await end('bob1');
  expect(started).toEqual(['ann1', 'ann2', 'bob1', 'bob2']);
});

test('a key can be kept from taking every place', async () => {
  const { started, add, end } = queueOf(2, 1);
  for (const name of ['ann1', 'ann2', 'bob1']) void add(name);
  await end('bob1');
  expect(started).toEqual(['ann1', 'bob1']);
  await end('ann1');
  expect(started).toEqual(['ann1', 'bob1', 'ann2']);
});

test('a task that fails gives up its place', async () => {
  const queue = new FairQueue(1);
  const failed = queue.run('ann', () => Promise.reject(new Error('Broken')));
  const next = queue.run('ann', () => Promise.resolve(7));
  await expect(failed).rejects.toThrow('Broken');
  expect(await next).toBe(7);
  expect(queue.length('ann')).toBe(0);
});

test('a signal takes a waiting task out of the queue at once', async () => {
  const { queue, started, add, end } = queueOf(1);
  const controller = new AbortController();
  void add('ann1');
  const dropped = add('bob1', controller.signal);
  void add('cy1');
  controller.abort(new Error('Gone'));
  await expect(dropped).rejects.toThrow('Gone');
  await expect(add('bob2', controller.signal)).rejects.toThrow('Gone');
  expect([started, queue.length('bob')]).toEqual([['ann1'], 0]);
  await end('ann1');
  expect(started).toEqual(['ann1', 'cy1']);
});

test("a key's tasks start by rank, and equals in order", async () => {
  const queue = new FairQueue(1);
  const started: number[] = [];
  const add = (rank: number, task: number) =>
    queue.run('ann', async () => started.push(task), undefined, rank);
  await Promise.all([9, 3, 1, 3, 1].map(add));
  expect(started).toEqual([0, 2, 4, 1, 3]);
});
