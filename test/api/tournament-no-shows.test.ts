import { describe, expect, test } from 'vitest';
import { setUpTournament } from '../support/tournaments.ts';

describe('scoring', () => {
  test.each([
    { kind: 'connect-four' },
    { kind: 'connect-four', gamesPerPair: 10 },
    { kind: 'connect-four', format: 'swiss' },
    { kind: 'battleship' },
  ])('two no-shows score nothing in %j', async (terms) => {
    const { api, id, playOut, scores } = await setUpTournament(['ada', 'bob'], terms);
    await api.start(id);
    await playOut([]);
    expect(await scores()).toEqual({ ada: 0, bob: 0 });
    const { pairings } = await api.pairings(id);
    expect(pairings.map(({ result }) => result.points)).toEqual(pairings.map(() => [0, 0]));
  });

  test.each([0, 1])('entrant %i beats a no-show from both seats', async (index) => {
    const { api, id, players, playOut, look } = await setUpTournament(['ada', 'bob']);
    await api.start(id);
    await playOut([players[index]]);
    expect((await look()).standings).toMatchObject([
      { username: players[index].username, points: 2, won: 2, lost: 0 },
      { points: 0, won: 0, lost: 2 },
    ]);
    const { pairings } = await api.pairings(id);
    expect(pairings.flatMap(({ result }) => result.points).sort()).toEqual([0, 0, 1, 1]);
  });

  test('two who play and then both go away score nothing more', async () => {
    const { api, id, players, playOut, look, scores } = await setUpTournament(['ada', 'bob'], {
      gamesPerPair: 6,
    });
    const [{ gameId }] = (await api.start(id)).playing;
    await players[0].act(gameId, { type: 'drop', column: 1 });
    await players[1].act(gameId, { type: 'resign' });
    await look();
    await playOut([]);
    expect(await scores()).toEqual({ ada: 1, bob: 0 });
  });

  test('watching the board is turning up, even with never a turn', async () => {
    const { server, api, id, playOut, scores } = await setUpTournament(['ada', 'bob'], {
      format: 'swiss',
    });
    const [{ gameId, seats }] = (await api.start(id)).playing;
    const { games, accounts } = server.parlour;
    await games.attend(gameId, await accounts.named(seats[1].username));
    await playOut([]);
    expect(await scores()).toEqual({ [seats[0].username]: 0, [seats[1].username]: 1 });
  });
});

describe('holding nobody up', () => {
  const names = ['ada', 'bob', 'cy', 'dee', 'eve', 'fay'];

  test('the rest finish their own games long before a no-show’s clock runs out', async () => {
    const { api, id, time, players, play, look } = await setUpTournament(names.slice(0, 4), {
      clock: { seconds: 600 },
    });
    await api.start(id);
    await play(players.slice(1));
    await time.pass(32_000);
    await play(players.slice(1));
    expect((await look()).progress.done).toBe(6);
  });

  test('an absent entrant costs a round robin two clocks, not one for each game', async () => {
    const { api, id, players, playOut, look } = await setUpTournament(names);
    await api.start(id);
    expect(await playOut(players.slice(1))).toBeLessThanOrEqual(125);
    expect(await look()).toMatchObject({
      progress: { done: 30, total: 30 },
      standings: [...Array(5).fill({ points: 6 }), { username: 'ada', status: 'absent', lost: 10 }],
    });
  });

  test('a Swiss waits out a no-show’s clock only in the first round and the last', async () => {
    const { api, id, players, playOut, look } = await setUpTournament(names.slice(0, 4), {
      format: 'swiss',
      rounds: 3,
    });
    await api.start(id);
    expect(await playOut(players.slice(1))).toBeLessThanOrEqual(130);
    expect((await look()).standings.at(-1)).toMatchObject({ username: 'ada', lost: 3 });
  });

  describe('a Swiss on a long clock', () => {
    const terms = { format: 'swiss', rounds: 3, clock: { seconds: 600 } } as const;

    test.each([0, 1])('waits a minute a round for one who stops after %i moves', async (moves) => {
      const { api, id, time, players, play, playOut, look } = await setUpTournament(names, terms);
      const [{ gameId, seats }] = (await api.start(id)).playing;
      const gone = players[names.indexOf(seats[0].username)];
      const rest = players.filter((player) => player !== gone);
      if (moves > 0) await gone.act(gameId, { type: 'drop', column: 1 });

      for (const round of [1, 2]) {
        await play(rest);
        await time.pass(56_000);
        expect((await look()).round).toBe(round);
        await time.pass(4000);
      }
      await play(rest);
      expect((await look()).progress).toEqual({ done: 6, total: 9 });
      expect((await gone.game(gameId)).status).toBe('playing');

      await playOut(rest);
      const { standings } = await look();
      expect(standings.at(-1)).toMatchObject({ username: gone.username, points: 0, lost: 3 });
      expect(standings.reduce((total, { points }) => total + points, 0)).toBe(9);
    });

    test('waits a tenth of a longer clock', async () => {
      const { api, id, time, players, play, look } = await setUpTournament(names, {
        ...terms,
        clock: { seconds: 1200 },
      });
      const [{ seats }] = (await api.start(id)).playing;
      await play(players.filter(({ username }) => username !== seats[0].username));
      await time.pass(116_000);
      expect((await look()).round).toBe(1);
      await time.pass(4000);
      expect((await look()).round).toBe(2);
    });

    test('gives no bye to one whom it has stopped waiting for', async () => {
      const { api, id, players, playOut, scores } = await setUpTournament(names.slice(0, 5), terms);
      const [{ seats }] = (await api.start(id)).playing;
      await playOut(players.filter(({ username }) => username !== seats[0].username));
      expect((await scores())[seats[0].username]).toBe(0);
      const byes = (await api.pairings(id)).pairings.filter((each) => each.seats.length === 1);
      expect(byes).toHaveLength(3);
      expect(byes.map((bye) => bye.seats[0].username)).not.toContain(seats[0].username);
    });

    test('begins no new round while the class is taking a break', async () => {
      const { api, id, time, players, look } = await setUpTournament(names, terms);
      const [{ gameId, seats }] = (await api.start(id)).playing;
      await players[names.indexOf(seats[0].username)].act(gameId, { type: 'resign' });
      await time.pass(300_000);
      expect((await look()).round).toBe(1);
    });

    test('waits for a player who is following the game', async () => {
      const { server, api, id, time, players, play, look } = await setUpTournament(names, terms);
      const [{ gameId, seats }] = (await api.start(id)).playing;
      const { games, accounts } = server.parlour;
      await games.attend(gameId, await accounts.named(seats[0].username));
      await play(players.filter(({ username }) => username !== seats[0].username));
      await time.pass(300_000);
      expect((await look()).round).toBe(1);
    });
  });

  test('an absent entrant who comes back while others play carries on', async () => {
    const { api, id, time, players, play, playOut, look } = await setUpTournament(
      names.slice(0, 4),
      { clock: { seconds: 20, increment: 60 } },
    );
    const statusOfAda = async () =>
      (await look()).standings.find((each) => each.username === 'ada').status;
    const [, slow] = (await api.start(id)).playing;
    // cy and dee earn the time to sit over their game.
    const seated = slow.seats.map(({ username }) => players[names.indexOf(username)]);
    for (const turn of [0, 1, 2, 3]) {
      await seated[turn % 2].act(slow.gameId, { type: 'drop', column: (turn % 2) + 1 });
    }
    while ((await statusOfAda()) !== 'absent') {
      await play([players[1]]);
      await time.pass(4000);
    }

    await playOut(players);
    expect(await statusOfAda()).toBe('entered');
    const { pairings } = await api.pairings(id);
    expect(pairings.filter(({ result }) => result.reason === 'play')).toHaveLength(10);
  });
});
