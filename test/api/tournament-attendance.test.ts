import { describe, expect, test, vi } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { range } from '../../src/engine/lists.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { openSocket } from '../support/socket.ts';
import { setUpTournament, terms } from '../support/tournaments.ts';

const names = ['ada', 'bob', 'cy', 'dee', 'eve', 'fay'];
const WAIT = 120_000;
const swiss = { format: 'swiss' } as const;
const summonsOf = async (user) => (await user.call('GET', ['summons'])).summons;

/** A started tournament of two, with its players by seat. `game` is as a watcher sees it. */
async function startDuel(changes = {}) {
  const cup = await setUpTournament(['ada', 'bob'], { ...swiss, ...changes });
  const [{ gameId, seats }] = (await cup.api.start(cup.id)).playing;
  const [first, second] = seats.map(({ username }) => cup.players[names.indexOf(username)]);
  return { ...cup, gameId, first, second, game: () => cup.teacher.game(gameId) };
}

async function expectBlankProfile(viewers, username) {
  for (const viewer of viewers) {
    expect((await viewer.user(username)).records).toEqual({});
    expect((await viewer.games({ user: username })).games).toEqual([]);
  }
}

describe('coming to a game', () => {
  test('no clock runs until both have come, though the first may move', async () => {
    const { time, gameId, first, second, game } = await startDuel();
    await first.act(gameId, { type: 'drop', column: 1 });
    await time.pass(100_000);
    expect(await game()).toMatchObject({
      absent: [1],
      clock: { running: [], allowance: [null, 60_000], startsWithin: 20_000 },
    });
    expect(await second.game(gameId)).toMatchObject({
      absent: [],
      clock: { running: [1], allowance: [null, 60_000], startsWithin: null },
    });
    await time.pass(60_000);
    expect((await game()).result).toEqual({ winner: 0, reason: 'timeout' });
  });

  test.each([
    ['asks for its turns', ({ second }) => second.turns()],
    ['opens the game', ({ second, gameId }) => second.events(gameId, {})],
    ['waits on the tournament’s page', ({ second, id }) => new TournamentClient(second).get(id)],
  ])('the second seat beats a no-show if it only %s', async (_how, come) => {
    const duel = await startDuel();
    await come(duel);
    await duel.time.pass(WAIT);
    expect(await duel.game()).toMatchObject({ absent: [0], result: { winner: 1 } });
    expect((await duel.look()).standings).toMatchObject([
      { username: duel.second.username, points: 1, status: 'entered' },
      { username: duel.first.username, points: 0, status: 'absent' },
    ]);
  });

  test('a program that is already waiting, by poll or socket, comes without a word', async () => {
    const { api, id, teacher, players } = await setUpTournament(['ada', 'bob', 'cy'], swiss);
    const stop = new AbortController();
    const { signal } = stop;
    for (const player of players.slice(1)) player.turns({ wait: 30, signal }).catch(() => null);
    await openSocket(players[0]);
    const [{ gameId }] = (await api.start(id)).playing;
    await vi.waitFor(async () => {
      expect((await teacher.game(gameId)).absent).toEqual([]);
      expect((await api.get(id)).standings[0]).toMatchObject({ byes: 1, points: 1 });
    }, 20_000);
    stop.abort();
  });

  test('asking for turns of another kind is not coming', async () => {
    const { second, game } = await startDuel();
    await second.turns({ kind: 'battleship' });
    expect((await game()).absent).toEqual([0, 1]);
  });

  test('the tournament’s page starts no clock, and does not beat one who is at the board', async () => {
    const { id, time, gameId, first, second, game } = await startDuel();
    await new TournamentClient(first).get(id);
    await second.game(gameId);
    expect((await game()).clock.running).toEqual([]);
    await time.pass(WAIT);
    expect((await game()).result.winner).toBe(1);
  });

  test('on a clock of an hour or more, the wait is the whole clock', async () => {
    const { game } = await startDuel({ clock: { seconds: 14 * 86_400 } });
    expect((await game()).clock.startsWithin).toBe(14 * 86_400_000);
  });

  test.each([true, false])(
    'a resignation is a win only if the opponent comes: %s',
    async (comes) => {
      const { time, gameId, first, second, scores } = await startDuel();
      await first.act(gameId, { type: 'resign' });
      if (comes) expect((await second.game(gameId)).result.reason).toBe('resignation');
      await time.pass(WAIT);
      expect(await scores()).toEqual({ [first.username]: 0, [second.username]: Number(comes) });
    },
  );

  test('a game waits while its player is at another tournament’s board', async () => {
    const { api, time, teacher, gameId, first, second } = await startDuel({
      clock: { seconds: 200 },
    });
    const { id } = await api.create({ ...terms, ...swiss });
    await api.add(id, [first.username, 'computer-easy']);
    for (const player of [first, second]) await player.game(gameId);
    const [later] = (await api.start(id)).playing;
    expect(await summonsOf(first)).toMatchObject({ about: 'playing', gameId });

    await time.pass(200_000 + WAIT - 4000);
    expect(await summonsOf(first)).toMatchObject({ about: 'ready', gameId: later.gameId });
    await time.pass(WAIT);
    expect((await teacher.game(later.gameId)).result.reason).toBe('timeout');
  });
});

describe('an absent entrant', () => {
  test.each([{}, { gamesPerPair: 10 }, swiss, { kind: 'battleship' }])(
    'scores nothing against another in %j',
    async (changes) => {
      const { api, id, playOut, scores } = await setUpTournament(['ada', 'bob'], changes);
      await api.start(id);
      await playOut([]);
      expect(await scores()).toEqual({ ada: 0, bob: 0 });
    },
  );

  test.each([{}, { ...swiss, rounds: 5 }])(
    'holds up %j for one wait, and is last',
    async (changes) => {
      const { api, id, players, playOut, look } = await setUpTournament(names, changes);
      await api.start(id);
      expect(await playOut(players.slice(1))).toBeLessThanOrEqual(125);
      const { standings, round, rounds } = await look();
      expect(round).toBe(rounds ?? 0);
      expect(standings.at(-1)).toMatchObject({
        username: 'ada',
        rank: 6,
        points: 0,
        status: 'absent',
      });
    },
  );

  test('gets nothing for a bye in the first round', async () => {
    const { api, id, players, playOut, scores } = await setUpTournament(names.slice(0, 5), swiss);
    const { bye } = await api.start(id);
    await playOut(players.filter(({ username }) => username !== bye.username));
    expect((await scores())[bye.username]).toBe(0);
  });

  test.each([
    ['joining again', (user, id) => new TournamentClient(user).join(id)],
    ['asking for turns', (user) => user.turns()],
  ])('comes back by %s, and plays the games that were kept', async (_how, comeBack) => {
    const cup = await setUpTournament(names.slice(0, 4), { clock: { seconds: 600 } });
    const { api, id, time, players, playOut, look } = cup;
    const statusOfAda = async () =>
      (await look()).standings.find((each) => each.username === 'ada').status;
    await api.start(id);
    for (const player of players.slice(1)) await player.turns();
    await time.pass(WAIT);
    expect(await statusOfAda()).toBe('absent');
    expect(await summonsOf(players[0])).toMatchObject({ about: 'absent', tournamentId: id });

    await comeBack(players[0], id);
    expect(await statusOfAda()).toBe('entered');
    await playOut(players);
    const { pairings } = await api.pairings(id);
    expect(pairings.filter(({ result }) => result.reason === 'play')).toHaveLength(11);
  });
});

describe('a stranger’s tournament', () => {
  test.each(['removed', 'left to wait', 'cancelled'])(
    'leaves nothing on the profile of one who is %s',
    async (how) => {
      const { api, id, teacher, players, playOut } = await setUpTournament(['ada']);
      await api.add(id, ['teacher']);
      await api.start(id);
      await expectBlankProfile([teacher], 'ada');
      if (how === 'removed') await api.remove(id, 'ada');
      if (how === 'cancelled') await api.cancel(id);
      else await playOut([teacher]);
      await expectBlankProfile([teacher, ...players], 'ada');
    },
  );

  test('cannot write a loss by removing a program that has begun to play', async () => {
    const { api, id, teacher, gameId, first, second, game } = await startDuel();
    await first.act(gameId, { type: 'drop', column: 1 });
    await second.turns();
    await api.remove(id, first.username);
    expect((await game()).result).toEqual({ winner: 1, reason: 'resignation' });
    await expectBlankProfile([teacher], first.username);
  });

  test('calls after one that the user joined, and no more once they have left it', async () => {
    const { server, api, id, players } = await setUpTournament(['bob']);
    const [ada, eve] = await Promise.all(['ada', 'eve'].map(server.user));
    const [own, strangers] = [new TournamentClient(ada), new TournamentClient(eve)];
    const pester = async () => {
      const { id } = await strangers.create(terms);
      await strangers.add(id, ['ada', 'eve']);
      return (await strangers.start(id)).id;
    };
    const first = await pester();
    expect(await summonsOf(ada)).toMatchObject({ about: 'ready', organiser: 'eve' });
    await own.join(id);
    await api.start(id);
    for (const user of [ada, ...players]) {
      expect(await summonsOf(user)).toMatchObject({ about: 'ready', tournamentId: id });
    }

    await api.cancel(id);
    await own.remove(first, 'ada');
    const second = await pester();
    expect(await summonsOf(ada)).toBeNull();
    await own.join(second);
    expect(await summonsOf(ada)).toMatchObject({ tournamentId: second });
  });
});

test.each(range(1, 8))(
  'with absentees and withdrawals, table and games agree: seed %i',
  async (seed) => {
    const random = seededRandom(seed);
    const cup = await setUpTournament(names.slice(0, 5), seed % 4 === 0 ? {} : swiss);
    const { api, id, time, teacher, players, look } = cup;
    const [ghost, leaver, ...rest] = players;
    const leavesAt = random(3);
    await api.start(id);

    for (let spell = 0; (await look()).status === 'playing'; spell++) {
      const seated = (await look()).playing.flatMap(({ seats }) =>
        seats.map((each) => each.username),
      );
      expect(new Set(seated).size).toBe(seated.length);
      if (spell === leavesAt) await new TournamentClient(leaver).remove(id, leaver.username);
      for (const player of spell < leavesAt ? [leaver, ...rest] : rest) {
        if (random(5) === 0) continue;
        for (const game of await player.turns()) await player.act(game.id, { type: 'resign' });
      }
      await time.pass(random(3) * 40_000);
    }

    const { standings } = await look();
    const totals = Object.fromEntries(players.map(({ username }) => [username, 0]));
    for (const { gameId, seats, result } of (await api.pairings(id)).pairings) {
      seats.forEach(({ username }, seat) => (totals[username] += result.points[seat]));
      if (!gameId) continue;
      const { winner } = (await teacher.game(gameId)).result;
      expect(result.points).toEqual([Number(winner === 0), Number(winner === 1)]);
    }
    expect(Object.fromEntries(standings.map((each) => [each.username, each.points]))).toEqual(
      totals,
    );
    expect(standings.find(({ username }) => username === 'ada')).toMatchObject({
      points: 0,
      status: 'absent',
      rank: standings.at(-1).rank,
    });
    await expectBlankProfile([teacher, ghost], 'ada');
  },
);
