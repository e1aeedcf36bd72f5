import { expect, test } from 'vitest';
import { fleetInRows } from '../support/games.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD } from '../support/users.ts';

test('a game against one’s own hand has two sides, and earns nothing', async () => {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const create = (kind) => ada.call('POST', ['by-hand', 'games'], { body: { kind } });
  const act = (id, body) => ada.call('POST', ['by-hand', 'games', id, 'actions'], { body });
  const events = (id) => ada.call('GET', ['by-hand', 'games', id, 'events']);

  const battle = await create('battleship');
  await act(battle.id, fleetInRows()[0]);
  expect(JSON.stringify(await events(battle.id))).toContain('facing');
  for (const user of [ada, bob]) {
    expect(JSON.stringify(await user.events(battle.id))).not.toContain('facing');
  }

  const { id } = await create('connect-four');
  for (let turn = 0; turn < 3; turn++) {
    await ada.act(id, { type: 'drop', column: 1 });
    await act(id, { type: 'drop', column: 2 });
  }
  await expect(act(id, { type: 'drop', column: 2 })).rejects.toMatchObject({
    code: 'not-your-turn',
  });
  await ada.act(id, { type: 'drop', column: 1 });
  expect((await events(id)).summary).toMatchObject({
    seat: 1,
    game: { outcomes: ['won', 'lost'] },
  });
  expect(await ada.scores({ kind: 'connect-four', user: 'ada' })).toEqual([]);
  expect((await ada.user('ada')).records).toEqual((await ada.user('bob')).records);
  expect((await bob.games()).games).toEqual([]);

  const real = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  await expect(events(real.id)).rejects.toMatchObject({ code: 'not-seated' });
  await expect(create('treasure-hunt')).rejects.toMatchObject({ status: 400 });
});

test('it goes with its player’s account, since the stand-in bears their name', async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const { id } = await ada.call('POST', ['by-hand', 'games'], { body: { kind: 'connect-four' } });
  await ada.deleteAccount(PASSWORD);
  await expect(server.parlour.ledger.read(id)).rejects.toMatchObject({ code: 'unknown-game' });
});
