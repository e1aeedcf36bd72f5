import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startTable } from '../support/table.ts';

const kind = 'connect-four';
const idsIn = async (page) => (await page).games.map(({ id }) => id);

test('a new game has the shape of the contract', async () => {
  const { ada } = await startTable();
  expect(await ada.createGame({ kind, seat: 1 })).toMatchObject({
    id: expect.stringMatching(/^\w{12}$/),
    kind,
    options: {},
    rated: false,
    creator: 'ada',
    seats: [null, { username: 'ada', bot: false }],
    status: 'open',
    awaiting: [0],
    result: null,
    clock: null,
    turns: 0,
    nextGameId: null,
    createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    seat: 1,
    cursor: 0,
  });
});

test.each([
  [{ kind: 'chess' }, 400, 'kind must be one of: connect-four, battleship, treasure-hunt'],
  [{ kind, seat: 2 }, 400, 'seat must be 0 or 1'],
  [{ kind, oponent: 'bob' }, 400, 'no field "oponent"'],
  [{ kind, clock: { seconds: 4 } }, 400, 'clock.seconds must be a whole number from 5 to 1209600'],
  [{ kind: 'battleship', options: { size: 101 } }, 400, 'options.size must be a whole number'],
  [{ kind: 'battleship', options: { sise: 12 } }, 400, 'options has no field "sise"'],
  [{ kind: 'treasure-hunt', opponent: 'bob' }, 400, 'opponent does not apply'],
  [{ kind, opponent: 'nobody' }, 404, 'no user named "nobody"'],
  [{ kind, opponent: 'ADA' }, 409, 'against yourself'],
])('creating %j is refused, and creates nothing', async (request, status, cause) => {
  const { ada, id } = await startTable();
  const refusal = await refusalOf(ada.createGame(request));
  expect(refusal).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect(await idsIn(ada.games())).toEqual([id]);
});

test('of twenty users who take the one free seat at once, one is seated', async () => {
  const { server, ada, id } = await startTable({ opponent: undefined });
  const users = await Promise.all(range(1, 20).map((n) => server.user(`user${n}`)));
  const outcomes = await tally(users.map((user) => user.takeSeat(id, 1)));
  expect(outcomes).toEqual({ ok: 1, '409 seat-taken': 19 });
  expect(await ada.game(id)).toMatchObject({ status: 'playing' });
});

test('a player may act while the other seat is free, but may not take it', async () => {
  const { ada, bob, id } = await startTable({ opponent: undefined });
  await ada.act(id, { type: 'drop', column: 4 });
  expect(await outcomeOf(ada.takeSeat(id, 1))).toBe('409 already-seated');
  expect(await outcomeOf(bob.takeSeat(id, 2))).toBe('404 unknown-seat');
  expect(await bob.takeSeat(id, 1)).toMatchObject({ seat: 1, awaiting: [1], view: { moves: '4' } });
  expect(await outcomeOf(bob.takeSeat(id, 1))).toBe('ok');
});

test('an open game is listed for others only if it is public', async () => {
  const { ada, eve, id } = await startTable();
  const byLink = await ada.createGame({ kind });
  const posted = await ada.createGame({ kind, public: true });
  expect(await idsIn(ada.games())).toEqual([posted.id, byLink.id, id]);
  expect(await idsIn(eve.games())).toEqual([posted.id, id]);
  expect(await idsIn(eve.games({ user: 'ada', status: 'open' }))).toEqual([posted.id]);
});

test('lists are filtered, and paged newest first with no gap while games come and go', async () => {
  const { ada, bob, eve, id } = await startTable();
  await playDrops(id, [ada, bob], '1212121');
  const made = [];
  for (let n = 0; n < 5; n++)
    made.unshift(await eve.createGame({ kind: 'battleship', opponent: 'bob' }));
  const ids = made.map((game) => game.id);

  expect(await idsIn(eve.games({ status: 'ended' }))).toEqual([id]);
  expect(await idsIn(eve.games({ user: 'ADA' }))).toEqual([id]);
  expect(await idsIn(eve.games({ user: 'bob', kind, status: 'ended' }))).toEqual([id]);
  expect(await idsIn(eve.games({ user: 'bob', status: 'playing' }))).toEqual(ids);

  const first = await ada.games({ kind: 'battleship', limit: 3 });
  await eve.deleteGame(ids[2]);
  await eve.createGame({ kind: 'battleship', opponent: 'bob' });
  const second = await ada.games({ kind: 'battleship', limit: 2, before: first.next });
  expect([...(await idsIn(first)), ...(await idsIn(second))]).toEqual(ids);
  expect(second.next).toBeNull();
});

test('only the creator deletes a game, which then leaves lists, tables and polls', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '1212121');
  const poll = outcomeOf(bob.events(id, { after: 8, wait: 30 }));
  expect(await outcomeOf(bob.deleteGame(id))).toBe('403 not-creator');
  await ada.deleteGame(id);
  expect(await poll).toBe('404 unknown-game');
  expect(await idsIn(bob.games({ user: 'bob' }))).toEqual([]);
  expect(await bob.scores()).toEqual([]);
});

test.each(['AAAAAAAAAAAA', 'x', "' or 1=1", '\0', '__proto__', 'é'.repeat(300)])(
  'the game id %j is 404 on every route',
  async (id) => {
    const { ada } = await startTable();
    const calls = [
      ada.game(id),
      ada.deleteGame(id),
      ada.takeSeat(id, 1),
      ada.act(id, { type: 'resign' }),
      ada.events(id, { wait: 5 }),
      ada.rematch(id),
      ada.review(id),
    ];
    expect(await tally(calls)).toEqual({ '404 unknown-game': calls.length });
  },
);
