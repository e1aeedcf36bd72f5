import { expect, test, vi } from 'vitest';
import { byHand } from '../support/games.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

async function activityOf({ parlour }: TestServer, username: string) {
  const { id } = await parlour.accounts.named(username);
  return (await parlour.activity.of([id])).get(id);
}

test('requests cost no write each, and the last of them is remembered across a restart', async () => {
  const time = new ManualTime();
  const server = await startServer({ time });
  const ada = await server.user('ada');
  const browser = await byHand(ada);
  expect(await activityOf(server, 'computer-easy')).toMatchObject({ lastSeen: null });
  expect(await activityOf(server, 'ada')).toMatchObject({ connected: false });
  await browser.call('GET', ['session'], { query: { program: true } });
  expect(await activityOf(server, 'ada')).toMatchObject({ connected: true, kinds: [] });

  await time.pass(1000);
  const write = vi.spyOn(server.parlour.database, 'write');
  for (let request = 0; request < 5; request++) {
    await ada.games();
    await server.parlour.activity.sweep();
  }
  expect(write).not.toHaveBeenCalled();

  await time.pass(60_000);
  await browser.games();
  const lastSeen = new Date(time.now()).toISOString();
  await server.stop();
  time.jump(3_600_000);
  const again = await startServer({ time, database: server.database });
  expect(await activityOf(again, 'ada')).toEqual({ connected: false, kinds: [], lastSeen });
});
