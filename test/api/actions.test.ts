import { expect, test } from 'vitest';
import { fleetInRows, placeFleet, playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startTable } from '../support/table.ts';

const drop = (column) => ({ type: 'drop', column }) as const;

test('an action is answered with what it caused, and the last event is the ending', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '717171');
  const at = expect.stringMatching(/Z$/);
  expect(await ada.act(id, drop(7))).toEqual({
    events: [
      { seq: 7, at, type: 'dropped', seat: 0, row: 3, column: 7 },
      { seq: 8, at, type: 'ended', winner: 0, reason: 'play' },
    ],
    cursor: 8,
  });
  expect(await bob.game(id)).toMatchObject({ status: 'ended', awaiting: [], turns: 7 });
  const late = [bob.act(id, drop(1)), bob.act(id, { type: 'resign' })];
  expect(await tally(late)).toEqual({ '409 game-over': 2 });
});

test.each(['u', '3', null, 3.5, -1, 99, undefined])(
  'a column of %j is 400 naming the field, and changes nothing',
  async (column) => {
    const { ada, id } = await startTable();
    const refusal = await refusalOf(ada.act(id, drop(column)));
    expect(refusal).toMatchObject({ status: 400, detail: expect.stringMatching(/^column /) });
    expect(await ada.game(id)).toMatchObject({ cursor: 0, awaiting: [0] });
  },
);

test('an action is refused from a watcher, out of turn, or of another kind', async () => {
  const { ada, bob, eve, id } = await startTable();
  expect(await outcomeOf(eve.act(id, drop(1)))).toBe('403 not-seated');
  expect(await outcomeOf(bob.act(id, drop(1)))).toBe('409 not-your-turn');
  for (const type of ['start', 'nope']) {
    expect(await refusalOf(ada.act(id, { type }))).toMatchObject({
      status: 400,
      detail: 'A Connect 4 action must have a type that is one of: drop, resign',
    });
  }
  expect(await outcomeOf(ada.act(id, drop(1), 'k'.repeat(256)))).toBe('400 malformed');
});

test('of two drops sent at once, one is taken', async () => {
  const { ada, id } = await startTable();
  const drops = [ada.act(id, drop(1)), ada.act(id, drop(2))];
  expect(await tally(drops)).toEqual({ ok: 1, '409 not-your-turn': 1 });
});

test('a move sent twice counts once and gets the same answer, even after a restart', async () => {
  const { server, ada, bob, id } = await startTable();
  const [first, second] = await Promise.all([1, 2].map(() => ada.act(id, drop(4), 'k')));
  expect(second).toEqual(first);
  await bob.act(id, drop(5), 'k');
  await server.stop();
  await server.startAgain();
  await expect.poll(() => ada.act(id, drop(4), 'k')).toEqual(first);
  expect(await outcomeOf(ada.act(id, drop(3), 'k'))).toBe('409 key-reused');
  expect((await ada.game(id)).view.moves).toBe('45');
});

test('the key of an action that changed nothing is remembered', async () => {
  const { ada } = await startTable();
  const { id } = await ada.createGame({ kind: 'treasure-hunt' });
  await ada.act(id, { type: 'hint' });
  const again = await ada.act(id, { type: 'hint' }, 'k');
  expect(again.events).toEqual([]);
  expect(await outcomeOf(ada.act(id, { type: 'resign' }, 'k'))).toBe('409 key-reused');
  await ada.act(id, { type: 'resign' });
  expect(await ada.act(id, { type: 'hint' }, 'k')).toEqual(again);
});

test('a game keeps only so many keys for actions that change nothing', async () => {
  const { server, ada } = await startTable();
  const { id } = await ada.createGame({ kind: 'treasure-hunt' });
  const hint = (key) => outcomeOf(ada.act(id, { type: 'hint' }, key));
  await hint('first');
  const { keys } = await server.parlour.ledger.read(id);
  while (keys.size < 49_999) keys.set(`0 ${keys.size}`, 1);
  expect([await hint('last'), await hint('more')]).toEqual(['ok', '409 too-many-events']);
  expect([await hint('last'), await hint(undefined)]).toEqual(['ok', 'ok']);
  expect(await outcomeOf(ada.act(id, { type: 'resign' }, 'more'))).toBe('ok');
});

test('the key of a refused action is not remembered', async () => {
  const { ada, bob, id } = await startTable();
  expect(await outcomeOf(bob.act(id, drop(1), 'k'))).toBe('409 not-your-turn');
  await ada.act(id, drop(4));
  expect(await outcomeOf(bob.act(id, drop(2), 'k'))).toBe('ok');
});

test('both fleets placed at the same instant are all accepted', async () => {
  const { ada, bob, id } = await startTable({ kind: 'battleship' });
  const placements = [ada, bob].flatMap((player) => fleetInRows().map((a) => player.act(id, a)));
  expect(await tally(placements)).toEqual({ ok: 10 });
  expect((await ada.game(id)).awaiting).toEqual([0, 1]);
});

test('a poll waits for the next event, and carries only what follows its cursor', async () => {
  const { ada, bob, id } = await startTable();
  await ada.act(id, drop(4));
  const poll = ada.events(id, { after: 1, wait: 30 });
  expect(await ada.events(id, { after: 1, wait: 0.05 })).toEqual({ events: [], cursor: 1 });
  const answer = await bob.act(id, drop(5));
  expect(await poll).toEqual(answer);
  expect(await outcomeOf(ada.events(id, { after: 3 }))).toBe('409 cursor-past-end');
  expect((await refusalOf(ada.events(id, { wait: 31 }))).detail).toMatch(/^wait .* to 30$/);
});

test('turns waits for a game that awaits the caller, and gives its seat and view', async () => {
  const { ada, bob, id } = await startTable();
  expect(await bob.turns()).toEqual([]);
  const waiting = bob.turns({ wait: 30 });
  await ada.act(id, drop(4));
  expect(await waiting).toMatchObject([{ id, seat: 1, view: { moves: '4' } }]);
  expect(await bob.turns({ kind: 'battleship' })).toEqual([]);
});

test('resigning aborts until both have taken a turn, and loses afterwards', async () => {
  const { ada, bob, id } = await startTable();
  await ada.act(id, drop(4));
  await bob.act(id, { type: 'resign' });
  expect((await ada.game(id)).result).toEqual({ winner: null, reason: 'aborted' });

  const second = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  await playDrops(second.id, [ada, bob], '44');
  await bob.act(second.id, { type: 'resign' });
  expect((await ada.game(second.id)).result).toEqual({ winner: 0, reason: 'resignation' });
});

test("no answer holds the other's fleet until the game ends", async () => {
  const { ada, bob, eve, id } = await startTable({ kind: 'battleship' });
  await placeFleet(id, ada);
  const everythingFor = async (user) =>
    JSON.stringify([
      await user.game(id),
      await user.events(id, { summary: true }),
      await user.games(),
      await user.turns(),
      await user.call('GET', ['account', 'games']),
      await refusalOf(user.act(id, { type: 'start' })),
      await refusalOf(user.review(id)),
    ]);
  expect(await everythingFor(ada)).toContain('facing');
  expect(await everythingFor(bob)).not.toContain('facing');
  expect(await everythingFor(eve)).not.toContain('facing');
  await bob.act(id, { type: 'resign' });
  expect((await eve.game(id)).view.fleets[0]).toHaveLength(5);
});

test('no answer holds the cave until the hunt ends', async () => {
  const { ada, eve } = await startTable();
  const hunt = await ada.createGame({ kind: 'treasure-hunt' });
  const moved = await ada.act(hunt.id, { type: 'move', room: hunt.view.exits[0] });
  const seen = [hunt, moved, await ada.events(hunt.id), await eve.game(hunt.id), await ada.turns()];
  expect(JSON.stringify(seen)).not.toContain('pits');
  await ada.act(hunt.id, { type: 'resign' });
  expect((await eve.game(hunt.id)).view.cave.pits).toHaveLength(3);
});
