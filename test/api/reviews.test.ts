import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { fleetInRows, placeFleet, playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';

async function wholeReview(user, id) {
  const verdicts = [];
  for (;;) {
    const answer = await user.review(id, { after: verdicts.length, wait: 30 });
    verdicts.push(...answer.verdicts);
    if (answer.cursor === answer.turns) return verdicts;
  }
}

test('only an ended game is reviewed, from its last turn backwards, and once', async () => {
  const { server, ada, bob, eve, id } = await startTable({ kind: 'battleship' });
  for (const player of [ada, bob]) await placeFleet(id, player);
  await ada.act(id, { type: 'start' });
  for (const row of [1, 7, 9]) {
    for (const player of [ada, bob]) await player.act(id, { type: 'fire', row, column: 3 });
  }
  expect(await outcomeOf(ada.review(id))).toBe('409 game-not-over');
  await ada.act(id, { type: 'resign' });

  const verdicts = await wholeReview(eve, id);
  expect(verdicts.map(({ turn }) => turn)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(verdicts.map(({ chosen }) => chosen.row)).toEqual([9, 9, 7, 7, 1, 1]);
  expect(await outcomeOf(ada.review(id, { after: 7 }))).toBe('409 cursor-past-end');
  await server.stop();
  await server.startAgain();
  await expect.poll(() => ada.review(id)).toEqual({ verdicts, cursor: 6, turns: 6 });
});

test('a hunt is reviewed turn by turn, and a hint is no turn', async () => {
  const { ada } = await startTable();
  const { id, view } = await ada.createGame({ kind: 'treasure-hunt' });
  const action = { type: 'move', room: view.exits[0] } as const;
  await ada.act(id, { type: 'hint' });
  await ada.act(id, action);
  await ada.act(id, { type: 'resign' });
  const verdicts = await wholeReview(ada, id);
  expect(verdicts).toMatchObject([{ room: view.room, played: { action, risk: 0 } }]);
});

async function endedGame(first, second, columns: string) {
  const { id } = await first.createGame({ kind: 'connect-four', opponent: second.username });
  await playDrops(id, [first, second], columns);
  await first.act(id, { type: 'resign' });
  return id;
}

/** Far from the opening book, so that a verdict takes seconds. */
const HARD = '171';
const LATE = '141362511761536612474533645522';

test('a long story is reviewed whole', async () => {
  const { server, ada, bob, id } = await startTable({ kind: 'battleship' });
  const { accounts, referee } = server.parlour;
  for (const player of [ada, bob]) await placeFleet(id, player);
  const user = await accounts.named('ada');
  for (const n of range(1, 1000)) await referee.act(id, user, fleetInRows(1 + (n % 2))[0]);
  await ada.act(id, { type: 'start' });
  for (const player of [ada, bob]) await player.act(id, { type: 'fire', row: 9, column: 3 });
  await ada.act(id, { type: 'resign' });
  expect(await wholeReview(ada, id)).toMatchObject([
    { turn: 2, seat: 1, chosen: { row: 9 } },
    { turn: 1, seat: 0, chosen: { row: 9 } },
  ]);
});

test("a user has twenty reviews going at most, which do not hold up another's, and end with their games", async () => {
  const { ada, bob, eve } = await startTable();
  const [extra, ...ids] = await Promise.all(range(0, 20).map(() => endedGame(eve, bob, HARD)));
  const quick = await endedGame(ada, bob, LATE);
  for (const id of ids) await eve.review(id);
  expect(await refusalOf(eve.review(extra))).toMatchObject({
    status: 409,
    code: 'too-many-reviews',
    detail: expect.stringContaining('20'),
  });

  expect((await ada.review(quick, { wait: 30 })).verdicts[0]).toMatchObject({ turn: 30 });
  expect((await eve.review(ids.at(-1))).cursor).toBe(0);

  const waiting = outcomeOf(eve.review(ids[0], { after: 2, wait: 30 }));
  for (const id of ids) await eve.deleteGame(id);
  expect(await waiting).toBe('404 unknown-game');
  await expect.poll(() => outcomeOf(eve.review(extra))).toBe('ok');
});

test('a verdict that ran out of time is tried again, and keeps its place', async () => {
  const { server, ada, bob } = await startTable();
  const id = await endedGame(ada, bob, LATE);
  const rows = range(1, 30).map((turn) => {
    const verdict = { seat: (turn - 1) % 2, column: Number(LATE[turn - 1]), solved: turn !== 28 };
    return { game_id: id, turn, verdict: JSON.stringify(verdict) };
  });
  await server.parlour.database.write(({ sql }) =>
    sql.insertInto('reviews').values(rows).execute(),
  );

  expect(await ada.review(id)).toMatchObject({ verdicts: [{ turn: 30 }, { turn: 29 }], cursor: 2 });
  const { verdicts, cursor } = await ada.review(id, { after: 2, wait: 30 });
  expect(verdicts[0]).toMatchObject({ turn: 28, solved: true, values: expect.any(Array) });
  expect([verdicts.length, cursor]).toEqual([28, 30]);
  expect((await bob.review(id)).cursor).toBe(30);
});

test('a review whose turn runs out of time again still comes to its end', async () => {
  const { ada, bob } = await startTable();
  const id = await endedGame(ada, bob, '17');
  for (const reader of [ada, bob]) {
    const whole = { verdicts: [{ turn: 2 }, { turn: 1 }], cursor: 2 };
    await expect.poll(() => reader.review(id), { timeout: 60_000 }).toMatchObject(whole);
  }
});
