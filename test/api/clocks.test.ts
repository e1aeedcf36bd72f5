import { expect, test } from 'vitest';
import { placeFleet, playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

async function timedTable(game = {}) {
  const time = new ManualTime();
  const table = await startTable({ clock: { seconds: 10, increment: 2 }, ...game }, { time });
  return { ...table, time, look: () => table.eve.game(table.id) };
}

test('a bank runs from the second turn, and earns its increment', async () => {
  const { ada, bob, id, time, look } = await timedTable();
  await time.pass(20_000);
  expect((await look()).clock).toMatchObject({
    remaining: [10_000, 10_000],
    allowance: [10_000, 30_000],
  });
  await playDrops(id, [ada, bob], '44');
  await time.pass(3000);
  expect((await look()).clock.remaining).toEqual([7000, 10_000]);
  await playDrops(id, [ada], '4');
  await time.pass(1000);
  expect((await look()).clock).toEqual({
    seconds: 10,
    increment: 2,
    remaining: [9000, 9000],
    allowance: [null, null],
    running: [1],
    startsWithin: null,
  });
});

test('the flag falls with nobody watching', async () => {
  const { server, ada, bob, id, time, look } = await timedTable();
  const status = () => server.parlour.database.sql.selectFrom('games').select('status').execute();
  await playDrops(id, [ada, bob], '44');
  await time.pass(9000);
  expect(await status()).toEqual([{ status: 'playing' }]);
  await time.pass(1000);
  expect(await status()).toEqual([{ status: 'ended' }]);
  expect(await look()).toMatchObject({
    result: { winner: 1, reason: 'timeout' },
    clock: { remaining: [0, 10_000], running: [] },
  });
});

test('a move that comes after the flag, but before anyone noticed, is too late', async () => {
  const { ada, bob, id, time, look } = await timedTable();
  await playDrops(id, [ada, bob], '44');
  await time.pass(9000);
  time.slip(1000);
  expect(await outcomeOf(ada.act(id, { type: 'drop', column: 4 }))).toBe('409 game-over');
  expect((await look()).result).toEqual({ winner: 1, reason: 'timeout' });
});

test('running out of the allowance aborts the game, and moving ships does not renew it', async () => {
  const { ada, bob, id, time, look } = await timedTable({ kind: 'battleship', rated: true });
  await placeFleet(id, ada);
  await time.pass(100_000);
  await bob.act(id, { type: 'place', ship: 'submarine', row: 1, column: 1, facing: 'west' });
  expect((await look()).clock.allowance).toEqual([120_000, 20_000]);
  await time.pass(20_000);
  expect((await look()).result).toEqual({ winner: null, reason: 'aborted' });
  expect((await ada.user('ada')).ratings).toEqual({});
});

test('clocks wait while a seat is free', async () => {
  const { bob, id, time, look } = await timedTable({ opponent: undefined });
  await time.pass(60_000);
  await bob.takeSeat(id, 1);
  await time.pass(1000);
  expect((await look()).clock.allowance).toEqual([29_000, 30_000]);
});

test.each([2000, 3_600_000])('a downtime of %i ms is charged to nobody', async (downtime) => {
  const { server, ada, bob, id, time, look } = await timedTable();
  await playDrops(id, [ada, bob], '44');
  await time.pass(4000);
  await server.stop();
  time.jump(downtime);
  await server.startAgain();
  await time.pass(1000);
  await expect.poll(async () => (await look()).clock.remaining).toEqual([5000, 10_000]);
});

test('an outage costs nobody the game, even if a flag is looked for before the next beat', async () => {
  const { server, ada, bob, id, time, look } = await timedTable();
  await playDrops(id, [ada, bob], '44');
  await time.pass(8000);
  time.jump(60_000);
  await server.parlour.referee.flagOverdueGames();
  expect(await look()).toMatchObject({ status: 'playing', clock: { remaining: [2000, 10_000] } });
});

test('the time that a server spends asleep is given back', async () => {
  const { ada, bob, id, time, look } = await timedTable();
  await playDrops(id, [ada, bob], '44');
  time.jump(3_600_000);
  await time.pass(1000);
  expect(await look()).toMatchObject({ status: 'playing', clock: { remaining: [9000, 10_000] } });
});

test.each([3_600_000, -3_600_000])(
  "no game's clock notices the host's being set by %i ms, and then put right",
  async (error) => {
    const { ada, bob, id, time, look } = await timedTable();
    await playDrops(id, [ada, bob], '44');
    for (const change of [error, -error]) {
      time.setClockBy(change);
      await time.pass(2000);
    }
    await playDrops(id, [ada], '4');
    await time.pass(1000);
    expect(await look()).toMatchObject({ status: 'playing', clock: { remaining: [8000, 9000] } });
  },
);

test("a move is charged up to its arrival, however long it waits behind the game's other work", async () => {
  const { server, ada, bob, id, time, look } = await timedTable();
  const { ledger, referee, accounts } = server.parlour;
  await playDrops(id, [ada, bob], '44');
  await time.pass(9000);
  let finishOtherWork;
  const otherWork = new Promise((resolve) => (finishOtherWork = resolve));
  void ledger.update(id, () => otherWork);
  const move = referee.act(id, await accounts.named('ada'), { type: 'drop', column: 4 });
  time.slip(5000);
  const flagging = referee.flagOverdueGames();
  finishOtherWork();
  await Promise.all([move, flagging]);
  expect(await look()).toMatchObject({ status: 'playing', clock: { remaining: [3000, 10_000] } });
});
