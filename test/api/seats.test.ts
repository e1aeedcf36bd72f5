import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { postgres } from '../support/database.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import {
  add,
  highest,
  pick,
  playRound,
  recordsOf,
  resign,
  startRoom,
  sudden,
} from '../support/seats.ts';
import { startServer } from '../support/server.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD, reconnect } from '../support/users.ts';

const namesIn = ({ seats }) => seats.map((player) => player && player.username);
const give = (user, id, seat, username) =>
  user.call('PUT', ['games', id, 'seats', seat], { body: { username } });
const oneRound = { options: { rounds: 1 } };

test('opponents fill the seats around the creator, and the kind says how many there may be', async () => {
  const { ada } = await startRoom();
  for (const [request, names] of [
    [{ kind: 'highest' }, ['ada']],
    [{ kind: 'highest', opponent: 'bob' }, ['ada', 'bob']],
    [{ kind: 'highest', opponent: null }, ['ada', null]],
    [{ kind: 'highest', opponents: ['cat', null, 'BOB'], seat: 2 }, ['cat', null, 'ada', 'bob']],
    [{ kind: 'highest', opponents: Array(7).fill(null) }, ['ada', ...Array(7).fill(null)]],
    [{ kind: 'sudden' }, ['ada', null, null]],
    [{ kind: 'sudden', opponent: 'bob', seat: 1 }, ['bob', 'ada', null]],
  ]) {
    expect(namesIn(await ada.createGame(request))).toEqual(names);
  }
});

test('a game that cannot be is refused with the reason', async () => {
  const { ada } = await startRoom();
  for (const [request, detail] of [
    [{ opponents: Array(8).fill(null) }, 'must number 0 to 7, since Highest is for 1 to 8 players'],
    [{ kind: 'sudden', opponents: ['bob'] }, 'opponents must number 2 or 3'],
    [{ opponents: [3] }, 'opponents must be a list of usernames'],
    [{ opponent: 'bob', opponents: ['cat'] }, 'Give opponent or opponents, not both'],
    [{ opponents: [null, null], seat: 3 }, 'seat must be 0 to 2'],
    [{ opponents: ['bob', 'Bob'] }, 'bob can have only one seat'],
    [{ opponents: ['bob', 'ada'] }, 'You cannot play against yourself'],
    [{ opponents: ['bob', 'zed'] }, 'no user named "zed"'],
    [{ clock: { seconds: 60 } }, 'clock does not apply to a game with one player'],
    [{ opponents: ['bob', 'cat'], rated: true }, 'rated applies only to a game with two players'],
    [{ opponent: 'bob', rated: true, options: { rounds: 4 } }, 'with its standard options'],
    [{ kind: 'sudden', opponent: 'computer-easy' }, 'computer-easy cannot play Sudden'],
  ]) {
    const refusal = await refusalOf(ada.createGame({ kind: 'highest', ...request }));
    expect(refusal.detail).toContain(detail);
  }
  expect((await ada.games()).games).toEqual([]);
});

test('free seats are taken by link, or given to the computer by the creator', async () => {
  const { ada, bob, cat, dan, create } = await startRoom();
  const id = await create({ opponents: ['bob', null, null, null], clock: { seconds: 60 } });
  expect((await bob.games({ user: 'bob' })).games).toMatchObject([{ id, status: 'open' }]);
  expect((await dan.games()).games).toEqual([]);

  await cat.takeSeat(id, 2);
  expect((await refusalOf(cat.takeSeat(id, 3))).detail).toBe(
    'You already have a seat in this game',
  );
  expect(await outcomeOf(give(bob, id, 3, 'computer-easy'))).toBe('403 not-creator');
  expect(await outcomeOf(give(ada, id, 3, 'dan'))).toBe('400 malformed');
  expect(await outcomeOf(give(ada, id, 2, 'computer-easy'))).toBe('409 seat-taken');
  await bob.act(id, pick(1));
  expect((await give(ada, id, 3, 'computer-easy')).clock.running).toEqual([]);
  const full = await give(ada, id, 4, 'computer-easy');
  expect(full).toMatchObject({ status: 'playing', computer: 'random', clock: { running: [0, 2] } });
  expect((await dan.games({ user: 'computer-easy' })).games).toMatchObject([{ id }]);

  const other = await create({ kind: 'sudden', opponents: [null, null] });
  expect(await outcomeOf(give(ada, other, 1, 'computer-easy'))).toBe('409 no-computer');
});

test('a secret reaches the seats that share it, and legal actions the seats that are awaited', async () => {
  const { ada, bob, cat, dan, create } = await startRoom();
  const id = await create();
  await cat.act(id, pick(3));
  const games = await Promise.all([ada, bob, cat, dan].map((user) => user.game(id)));
  expect(games.map(({ view }) => view.numbers[2])).toEqual([3, null, 3, null]);
  const all = [pick(1), pick(2), pick(3)];
  expect(games.map(({ legalActions }) => legalActions)).toEqual([all, all, [], []]);
  expect(await ada.game(await create({ kind: 'sudden' }))).not.toHaveProperty('legalActions');
});

test('a shared win is on the record of each winner', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const id = await create(oneRound);
  await playRound(id, [ada, bob, cat], [3, 1, 3]);
  expect(await bob.game(id)).toMatchObject({
    outcomes: ['won', 'lost', 'won'],
    result: { winner: null, reason: 'play' },
  });
  expect(await recordsOf([ada, bob, cat])).toEqual(['1 won', '1 lost', '1 won']);
});

test('a game counts for nobody who never took a turn, and for nobody while a seat is free', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const open = await create({ kind: 'sudden', opponents: ['bob', null] });
  await ada.act(open, add(10));
  const id = await create({ kind: 'sudden' });
  await ada.act(id, add(1));
  await bob.act(id, add(9));
  expect((await cat.game(id)).outcomes).toEqual(['lost', 'won', 'lost']);
  expect(await recordsOf([ada, bob, cat], 'sudden')).toEqual(['1 lost', '1 won', '']);
});

test('simultaneous turns are not late, even on another server, but one from an earlier round is', async () => {
  const { server, ada, bob, cat, create } = await startRoom();
  const id = await create({ options: { rounds: 3 } });
  const first = await ada.game(id);
  await ada.act(first, pick(1));
  expect(await outcomeOf(bob.act(first, resign))).toBe('409 too-late');
  expect(await outcomeOf(bob.act({ id, turns: 2 }, pick(1)))).toBe('409 too-late');

  if (!postgres) await server.stop();
  const { url } = await startServer({ kinds: [highest], database: server.database });
  const players = [ada, bob, cat].map((user) => reconnect(user, url));
  expect(await tally(players.slice(1).map((user) => user.act(first, pick(1))))).toEqual({ ok: 2 });
  for (const turns of [0, 2]) {
    const late = players.map((user) => user.act({ id, turns }, pick(1)));
    expect(await tally(late)).toEqual({ '409 too-late': 3 });
  }
  expect(await tally(players.map((user) => user.act({ id, turns: 3 }, pick(1))))).toEqual({
    ok: 3,
  });
});

test('play goes on without one who resigns, and then without one who runs out of time', async () => {
  const { time, ada, bob, cat, dan, create } = await startRoom();
  const id = await create({ opponents: ['bob', 'cat', 'dan'], clock: { seconds: 60 } });
  await playRound(id, [ada, bob, cat, dan], [1, 3, 2, 1]);
  await time.pass(10_000);
  await bob.act(id, resign);
  for (const action of [resign, pick(1)]) {
    expect(await outcomeOf(bob.act(id, action))).toBe('409 left-game');
  }
  await ada.act(id, pick(2));
  await time.pass(10_000);
  expect(await bob.turns()).toEqual([]);
  expect(await bob.game(id)).toMatchObject({
    status: 'playing',
    outcomes: [null, 'lost', null, null],
    clock: { running: [2, 3], remaining: [50_000, 50_000, 40_000, 40_000] },
  });

  await dan.act(id, pick(1));
  await time.pass(41_000);
  expect((await ada.game(id)).outcomes).toEqual(['won', 'lost', 'lost', 'lost']);
  expect(await recordsOf([ada, bob, cat, dan])).toEqual(['1 won', '1 lost', '1 lost', '1 lost']);
});

test('where the rules do not play on, a resignation aborts or else lets the others win', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const [early, late] = [await create({ kind: 'sudden' }), await create({ kind: 'sudden' })];
  for (const user of [ada, bob]) await user.act(early, add(1));
  for (const user of [ada, bob, cat]) await user.act(late, add(1));
  for (const id of [early, late]) await bob.act(id, resign);
  expect((await ada.game(early)).result.reason).toBe('aborted');
  expect(await recordsOf([ada, bob, cat], 'sudden')).toEqual(['1 won', '1 lost', '1 won']);
});

test('before a game is full, only its creator calls it off by leaving', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const open = { opponents: ['bob', null], ...oneRound };
  const [declined, calledOff] = [await create(open), await create(open)];
  await ada.act(calledOff, resign);
  expect((await bob.game(calledOff)).result.reason).toBe('aborted');

  await bob.act(declined, resign);
  await cat.takeSeat(declined, 2);
  await playRound(declined, [ada, cat], [1, 2]);
  expect(await recordsOf([ada, bob, cat])).toEqual(['1 lost', '', '1 won']);
});

test('the others play on when an account is deleted, whether or not it had resigned', async () => {
  const { ada, bob, cat, dan, create } = await startRoom();
  const id = await create({ opponents: ['bob', 'cat', 'dan'], ...oneRound });
  await cat.act(id, resign);
  for (const user of [cat, dan]) await user.deleteAccount(PASSWORD);
  await playRound(id, [ada, bob], [1, 2]);
  const game = await ada.game(id);
  expect([namesIn(game), game.outcomes]).toEqual([
    ['ada', 'bob', null, null],
    ['lost', 'won', 'lost', 'lost'],
  ]);
  expect((await refusalOf(ada.rematch(id))).detail).toContain('needs all the same players');
});

test('deleting a public game does not spare its creator the loss, even after resigning', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const ids = [await create({ public: true }), await create({ public: true }), await create()];
  for (const id of ids) await playRound(id, [ada, bob, cat], [1, 2, 3]);
  await ada.act(ids[0], resign);
  for (const id of ids) await ada.deleteGame(id);
  expect((await bob.games()).games).toEqual([]);
  expect(await recordsOf([ada, bob, cat])).toEqual(['2 lost', '2 won', '2 won']);
});

test('a rematch needs every person, and moves everyone up a seat', async () => {
  const { ada, bob, cat, create } = await startRoom();
  const id = await create({ opponents: ['bob', 'computer-easy', 'cat'] });
  for (const user of [ada, bob, cat]) await user.act(id, resign);
  const offers = async () => (await ada.game(id)).rematchOffers;

  expect([await ada.rematch(id), await cat.rematch(id)]).toEqual([null, null]);
  await ada.cancelRematch(id);
  expect(await offers()).toEqual([3]);
  await bob.cancelRematch(id);
  expect(await offers()).toEqual([]);
  for (const user of [ada, bob]) await user.rematch(id);
  expect(namesIn(await cat.rematch(id))).toEqual(['bob', 'computer-easy', 'cat', 'ada']);
});

test('a kind that two can play has quick play and ratings, and scores only if it says so', async () => {
  const scored = { ...highest, id: 'scored', seats: { min: 2, max: 3 }, hasTopTen: true };
  const { ada, bob, cat, create } = await startRoom([highest, sudden, scored]);
  expect(await outcomeOf(ada.seek('sudden'))).toBe('400 malformed');
  await ada.seek('highest', { rated: true });
  const { id } = await bob.seek('highest', { rated: true });
  const forTwo = await create({ kind: 'scored', opponents: ['bob'] });
  const forThree = await create({ kind: 'scored' });
  for (let round = 0; round < 2; round++) {
    for (const each of [id, forTwo]) await playRound(each, [ada, bob], [2, 1]);
    await playRound(forThree, [ada, bob, cat], [1, 2, 1]);
  }
  const { leaders } = await ada.call('GET', ['leaderboard']);
  expect(leaders.map(({ username, rating }) => [username, rating > 1500])).toEqual([
    ['ada', true],
    ['bob', false],
  ]);
  expect(await ada.scores({ kind: 'highest' })).toEqual([]);
  expect(await ada.scores({ user: 'ada' })).toEqual([
    { turns: 4, username: 'ada', gameId: forTwo },
  ]);
});

test('it has tournaments too, which the computer may enter only if it can play', async () => {
  const { server, ada, bob } = await startRoom([{ ...highest, legalActions: undefined }]);
  const api = new TournamentClient(ada);
  const { id } = await api.create({ ...terms, kind: 'highest', ...oneRound });
  expect(await refusalOf(api.add(id, ['bob', 'computer-hard']))).toMatchObject({
    code: 'no-computer',
    detail: 'computer-hard cannot play Highest',
  });
  await api.add(id, ['ada', 'bob']);
  await api.start(id);
  for (let round = 0; round < 2; round++) {
    const [game] = await ada.turns();
    await playRound(game.id, [bob, ada], [2, 1]);
    await server.parlour.director.advance(id);
  }
  expect(await api.get(id)).toMatchObject({
    status: 'ended',
    standings: [{ username: 'bob', points: 2 }, { points: 0 }],
  });
});
