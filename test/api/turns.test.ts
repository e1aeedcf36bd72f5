import { expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';

const drop = (column) => ({ type: 'drop', column }) as const;
const act = (user, id, body, query) => user.call('POST', ['games', id, 'actions'], { body, query });
const turnTaken = (user, id, turns) =>
  expect.poll(async () => (await user.game(id)).turns).toBe(turns);
const idsOf = ({ games }) => games.map(({ id }) => id);

test('an action waits for the next turn, the ending or the deletion of its game', async () => {
  const { ada, bob, id } = await startTable();
  const timedOut = await act(ada, id, drop(1), { wait: 0.05 });
  expect(timedOut).toMatchObject({ cursor: 1, game: { awaiting: [1], view: { moves: '1' } } });
  expect(await outcomeOf(act(ada, id, drop(1), { wait: 30 }))).toBe('409 not-your-turn');

  const bobs = act(bob, id, drop(2), { wait: 30 });
  await turnTaken(ada, id, 2);
  const adas = act(ada, id, drop(3), { wait: 30 });
  expect(await bobs).toMatchObject({ events: [{ column: 2 }], cursor: 2, game: { cursor: 3 } });
  const resigned = await act(bob, id, { type: 'resign' }, { wait: 30 });
  for (const { game } of [resigned, await adas]) expect(game.outcomes).toEqual(['won', 'lost']);

  const other = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  const held = act(ada, other.id, drop(1), { wait: 30 });
  await turnTaken(ada, other.id, 1);
  await ada.deleteGame(other.id);
  expect(await held).toMatchObject({ cursor: 1, game: null });
});

test('with next=any it waits for any game of the kind, and gives every one', async () => {
  const { ada, bob, id } = await startTable();
  const query = { wait: 30, next: 'any', kind: 'connect-four' };
  const challenge = () => bob.createGame({ kind: 'connect-four', opponent: 'ada', seat: 1 });
  await bob.createGame({ kind: 'battleship', opponent: 'ada' });
  const held = act(ada, id, drop(1), query);
  await turnTaken(ada, id, 1);
  const second = await challenge();
  expect(idsOf(await held)).toEqual([second.id]);

  const more = await Promise.all(range(1, 60).map(challenge));
  await bob.act(id, drop(2));
  const answer = await act(ada, second.id, drop(1), query);
  expect(answer).toMatchObject({ cursor: 1, events: [{ column: 1 }] });
  expect(idsOf(answer).sort()).toEqual([id, ...idsOf({ games: more })].sort());
  const except = idsOf({ games: more }).join();
  const rest = await ada.call('GET', ['turns'], { query: { kind: 'connect-four', except } });
  expect(idsOf(rest)).toEqual([id]);

  const last = act(ada, id, drop(1), { ...query, kind: 'treasure-hunt' });
  await turnTaken(ada, id, 3);
  await bob.act(id, { type: 'resign' });
  expect(await last).toMatchObject({ games: [], game: { id, outcomes: ['won', 'lost'] } });
});

test('a socket is sent its turns, those that it has lost, its endings and its deletions', async () => {
  const { ada, bob, id } = await startTable();
  await bob.createGame({ kind: 'battleship', opponent: 'ada' });
  const live = await openSocket(ada, {}, '?turns=true&kind=connect-four');
  expect((await live.next('turns')).games).toEqual([await ada.game(id)]);

  live.send({ type: 'act', gameId: id, action: drop(1), ref: 1 });
  await live.next('acted');
  await bob.act(id, drop(2));
  expect((await live.next('turns')).games).toEqual([await ada.game(id)]);
  await ada.act(id, drop(3));
  expect((await live.next('turns')).games).toMatchObject([{ id, awaiting: [1] }]);
  await bob.act(id, { type: 'resign' });
  expect((await live.next('turns')).games).toMatchObject([{ id, outcomes: ['won', 'lost'] }]);

  await bob.rematch(id);
  const other = await bob.createGame({ kind: 'connect-four', opponent: 'ada' });
  await bob.deleteGame(other.id);
  expect(await live.next('turns')).toEqual({ type: 'turns', games: [], deleted: [other.id] });
  expect(live.frames.map(({ type }) => type)).not.toContain('news');
});

test('a turn and an ending whose notices were lost are sent all the same', async () => {
  const { server, ada, bob, id } = await startTable({ seat: 1 });
  const other = await bob.createGame({ kind: 'connect-four', opponent: 'ada' });
  const live = await openSocket(ada, {}, '?turns=true');
  expect((await live.next('turns')).games).toEqual([]);
  const { notices } = server.parlour.database;
  const deliver = vi.spyOn(notices, 'deliver').mockImplementation(() => undefined);
  await playDrops(id, [bob], '1');
  await bob.act(other.id, { type: 'resign' });
  deliver.mockRestore();
  notices.deliverMissed();
  expect((await live.next('turns')).games).toMatchObject([
    { id, turns: 1 },
    { id: other.id, status: 'ended' },
  ]);
});
