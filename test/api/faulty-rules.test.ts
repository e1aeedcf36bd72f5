import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { outcomeOf } from '../support/http.ts';
import { add, highest, pick, playRound, resign, startRoom, sudden } from '../support/seats.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD } from '../support/users.ts';

const FAILED = '409 rules-failed';

function throwing(): never {
  throw new Error('The secret is 7');
}

/** A room whose Highest uses whatever is put into `faults` in place of its own parts. */
async function startFaultyRoom() {
  const faults = {};
  const parts = { deal: () => [], reveal: () => [], ...highest.rules };
  const swappable =
    (name, own) =>
    (...args) =>
      (faults[name] ?? own)(...args);
  const rules = Object.entries(parts).map(([name, own]) => [name, swappable(name, own)]);
  const legalActions = swappable('legalActions', (...args) => highest.legalActions(...args));
  const log = [];
  const logger = { level: 'error', stream: { write: (line) => log.push(JSON.parse(line)) } };
  const kind = { ...highest, rules: Object.fromEntries(rules), legalActions };
  return { faults, log, ...(await startRoom([kind, sudden], { fastify: { logger } })) };
}

test('a fault refuses one action, is logged once, and harms no other write', async () => {
  const { faults, log, ada, bob, cat, create } = await startFaultyRoom();
  const id = await create();
  await bob.act(id, pick(2));
  const before = await ada.game(id);
  const cases = [
    ...['decide', 'evolve', 'status', 'audience', 'present', 'legalActions', 'turns'].map(
      (part) => [part, throwing, 'The secret is 7'],
    ),
    ['playOnWithout', throwing, 'The secret is 7', resign],
    ['decide', () => undefined, 'a list of events, or a refusal'],
    ['decide', () => [{ type: 'picked', seat: 0, more: 1n }], 'not plain JSON'],
    ['decide', () => [{ type: 'ended', winner: 0 }], '"ended" is reserved'],
    ['decide', () => [{ type: 'picked', seat: 0, at: 3 }], 'reserved field `at`'],
    ['status', () => ({ awaiting: [] }), 'Nobody is awaited'],
    ['status', () => ({ awaiting: [3] }), '3 is not a seat'],
    ['status', () => ({ awaiting: [0] }), 'Seat 0 is awaited, though it is out', resign],
    ['status', () => ({ outcomes: ['won'] }), 'for each seat'],
    ['audience', () => undefined, 'undefined is not a seat'],
    ['present', () => ({ seen: new Set() }), 'plain JSON'],
  ];
  for (const [part, fault, cause, action = pick(1)] of cases) {
    const other = await create({ kind: 'sudden' });
    faults[part] = fault;
    const acts = [ada.act(id, action), ada.act(other, add(1)), ada.act(id, action)];
    expect(await Promise.all(acts.map(outcomeOf)), cause).toEqual([FAILED, 'ok', FAILED]);
    faults[part] = null;
    expect(log.splice(0)).toMatchObject([
      {
        msg: `The rules of highest failed in ${part}`,
        err: { message: expect.stringContaining(cause) },
      },
    ]);
    expect(await ada.game(id)).toEqual(before);
  }
  await playRound(id, [ada, cat], [1, 1]);
  expect((await ada.game(id)).view.points).toEqual([0, 1, 0]);
});

test('a fault in the opening or the ending leaves no trace, and its refusal holds no secret', async () => {
  const { faults, ada, create } = await startFaultyRoom();
  const id = await create({ opponents: [], options: { rounds: 1 } });
  Object.assign(faults, { deal: throwing, reveal: throwing });
  await expect(create()).rejects.toThrow(
    /^The rules of Highest have a fault. The server's log has it.$/,
  );
  expect(await outcomeOf(ada.act(id, pick(1)))).toBe(FAILED);
  expect((await ada.games()).games).toMatchObject([{ id, turns: 0, status: 'playing' }]);
});

test('a game that cannot be shown is left out of the turns, and is bare in the archive', async () => {
  const { faults, ada, create } = await startFaultyRoom();
  const [id, other] = [await create(), await create({ kind: 'sudden' })];
  faults.present = throwing;
  expect(await outcomeOf(ada.game(id))).toBe(FAILED);
  expect(await ada.turns()).toMatchObject([{ id: other }]);
  const { games } = await ada.call('GET', ['account', 'games']);
  expect(games).toMatchObject([{ id: other }, { id, events: [] }]);
});

test('a flag falls and an account is deleted even though the rules fail on it', async () => {
  const { faults, time, ada, bob, cat, create } = await startFaultyRoom();
  const [timed, untimed] = [await create({ clock: { seconds: 10 } }), await create()];
  for (const id of [timed, untimed])
    await playRound(id, [ada, bob, cat, ada, bob], [1, 1, 1, 1, 1]);
  Object.assign(faults, { playOnWithout: throwing, reveal: throwing });
  await time.pass(11_000);
  await cat.deleteAccount(PASSWORD);
  const outcomes = ['won', 'won', 'lost'];
  expect(await ada.game(timed)).toMatchObject({ outcomes, result: { reason: 'timeout' } });
  expect(await ada.game(untimed)).toMatchObject({ outcomes, result: { reason: 'resignation' } });
});

test('nobody loses on time in a game that its rules cannot read', async () => {
  const { faults, log, time, ada, bob, cat, create } = await startFaultyRoom();
  const id = await create({ clock: { seconds: 10 } });
  await playRound(id, [ada, bob, cat, ada, bob], [1, 1, 1, 1, 1]);
  faults.evolve = throwing;
  expect(await outcomeOf(cat.act(id, pick(3)))).toBe(FAILED);
  await time.pass(60_000);
  faults.evolve = null;
  await cat.act(id, pick(3));
  expect((await cat.game(id)).result).toEqual({ winner: 2, reason: 'play' });
  expect(log).toHaveLength(1);
});

test('a tournament ends though none of its games can be dealt', async () => {
  const { faults, log, ada } = await startFaultyRoom();
  const api = new TournamentClient(ada);
  faults.deal = throwing;
  for (const format of ['round-robin', 'swiss']) {
    const { id } = await api.create({ ...terms, kind: 'highest', format });
    await api.add(id, ['ada', 'bob', 'cat', 'dan']);
    await api.start(id);
    const { status, standings } = await api.get(id);
    expect([status, standings.map(({ points }) => points)]).toEqual(['ended', [0, 0, 0, 0]]);
  }
  expect(log).toHaveLength(1);
});
