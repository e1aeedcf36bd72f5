import { expect, test, vi } from 'vitest';
import { startServer, type TestServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';

async function activityOf({ parlour }: TestServer, username: string) {
  const { id } = await parlour.accounts.named(username);
  return (await parlour.activity.of([id])).get(id);
}

test('a program is known on every node while it waits, until it or its node goes', async () => {
  const [time, ownTime] = [new ManualTime(), new ManualTime()];
  const here = await startServer({ time });
  const there = await startServer({ time: ownTime, database: here.database });
  const [ada, bob] = [await there.user('ada'), await there.user('bob')];
  const pass = async (seconds: number) => {
    for (let passed = 0; passed < seconds; passed += 4) {
      await Promise.all([ownTime.pass(4000), time.pass(4000)]);
    }
  };
  const leave = new AbortController();
  const polling = ada.turns({ kind: 'battleship', wait: 30, signal: leave.signal });
  await openSocket(bob);
  await vi.waitFor(async () => expect((await activityOf(there, 'ada')).kinds).toHaveLength(1));
  await pass(40);
  expect(await activityOf(here, 'ada')).toMatchObject({ connected: true, kinds: ['battleship'] });
  const { id } = await here.parlour.accounts.named('ada');
  expect(await here.parlour.activity.isWaiting(id, 'battleship')).toBe(true);
  expect(await here.parlour.activity.isWaiting(id, 'connect-four')).toBe(false);

  leave.abort();
  await polling.catch(() => undefined);
  await vi.waitFor(async () => {
    await pass(12);
    expect(await activityOf(here, 'ada')).toMatchObject({ connected: false });
  }, 5000);
  expect(await activityOf(here, 'bob')).toMatchObject({ connected: true, kinds: [] });

  // The other node freezes, is given up for dead, and wakes.
  const frozenAt = time.now();
  await time.pass(20_000);
  await here.user('cy');
  await time.pass(1000);
  const { connected, lastSeen } = await activityOf(here, 'bob');
  expect(connected).toBe(false);
  expect(frozenAt - Date.parse(lastSeen)).toBeLessThanOrEqual(8000);
  await ownTime.pass(21_000);
  expect(await activityOf(here, 'bob')).toMatchObject({ connected: true });
});
