import { expect, test, vi } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { makeClass } from '../support/classes.ts';
import { byHand } from '../support/games.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';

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

  for (let second = 0; second < 2; second++) await time.pass(1000);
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

test('an organiser learns when an entrant was last seen only if they joined, or are a student', async () => {
  const time = new ManualTime();
  const server = await startServer({ time });
  const { teacher } = await makeClass(server, ['ada']);
  const [bob, eve] = [await server.user('bob'), await server.user('eve')];
  const api = new TournamentClient(teacher);
  const { id } = await api.create(terms);
  await api.add(id, ['ada', 'bob', 'eve', 'computer-easy']);
  const roll = (user) => user.call('GET', ['tournaments', id, 'entrants']);
  await time.pass(120_000);

  const bobAtScreen = await byHand(bob);
  const lastSeen = new Date(time.now()).toISOString();
  const unknown = { bot: false, connected: false, kinds: [], missing: true };
  expect((await roll(teacher)).entrants.slice(0, 3)).toEqual([
    { ...unknown, username: 'ada', lastSeen: null },
    { ...unknown, username: 'bob' },
    { ...unknown, username: 'eve' },
  ]);
  expect(await roll(bobAtScreen)).toMatchObject({ unconfirmed: true });
  await new TournamentClient(bobAtScreen).join(id);
  expect((await roll(eve)).entrants[1]).toEqual({ ...unknown, username: 'bob' });
  expect((await roll(teacher)).entrants).toMatchObject([
    { missing: true },
    { missing: false, connected: false, lastSeen },
    { missing: false, connected: true },
    { missing: false },
  ]);

  const start = async (missing: string) => {
    const headers = { authorization: `Bearer ${teacher.token}` };
    const body = new URLSearchParams({ intent: 'start', missing });
    const answer = await fetch(`${server.url}/tournaments/${id}`, {
      method: 'POST',
      headers,
      body,
    });
    return [(await answer.text()).includes('No sign of ada.'), (await api.get(id)).status];
  };
  expect(await start('0')).toEqual([true, 'open']);
  expect(await start('1')).toEqual([false, 'playing']);
});
