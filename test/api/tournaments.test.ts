import { parse } from 'csv-parse/sync';
import { describe, expect, test, vi } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { addUsers, setUpTournament, terms } from '../support/tournaments.ts';
import { PASSWORD } from '../support/users.ts';

const refusal = (status, code) => ({ status, code });

describe('creating', () => {
  test.each([
    [{ clock: undefined }, 'clock is required'],
    [{ clock: null }, 'clock must be'],
    [{ name: ' ' }, 'name must be'],
    [{ kind: 'treasure-hunt' }, 'kind must be one of'],
    [{ kind: 'battleship', options: { size: 3 } }, 'options.size'],
    [{ gamesPerPair: 3 }, 'must be even'],
    [{ rounds: 3 }, 'only to a Swiss'],
    [{ format: 'swiss', gamesPerPair: 2 }, 'only to a round robin'],
  ])('%j is refused with its cause', async (changes, cause) => {
    const { api } = await setUpTournament([]);
    await expect(api.create({ ...terms, ...changes })).rejects.toMatchObject({
      status: 400,
      detail: expect.stringContaining(cause),
    });
  });

  test('an organiser has at most twenty unfinished, listed newest first in pages', async () => {
    const { api, id } = await setUpTournament([]);
    for (let count = 2; count <= 20; count++) await api.create({ ...terms, name: `Cup ${count}` });
    await expect(api.create(terms)).rejects.toMatchObject(refusal(409, 'too-many-tournaments'));

    const first = await api.list({ limit: 19 });
    expect(first.tournaments[0].name).toBe('Cup 20');
    expect(await api.list({ before: first.next })).toMatchObject({
      tournaments: [{ id }],
      next: null,
    });
    await api.cancel(id);
    expect((await api.create(terms)).status).toBe('open');
  });

  test.each(['nope', 'AAAAAAAAAAAA', '\0'])('the id %j is unknown on every route', async (id) => {
    const { api } = await setUpTournament([]);
    for (const method of ['get', 'join', 'start', 'cancel', 'crosstable', 'pairings']) {
      await expect(api[method](id)).rejects.toMatchObject(refusal(404, 'unknown-tournament'));
    }
  });
});

describe('entering', () => {
  test('anyone joins, once, and may leave; only the organiser does more', async () => {
    const { server, api, id } = await setUpTournament(['ada']);
    const bob = new TournamentClient(await server.user('bob'));
    await Promise.all([bob.join(id), bob.join(id)]);
    expect((await bob.get(id)).standings.map((each) => each.username)).toEqual(['ada', 'bob']);

    for (const attempt of [
      () => bob.add(id, ['teacher']),
      () => bob.remove(id, 'ada'),
      () => bob.start(id),
      () => bob.cancel(id),
    ]) {
      await expect(attempt()).rejects.toMatchObject(refusal(403, 'not-organiser'));
    }
    await bob.remove(id, 'bob');
    await expect(api.start(id)).rejects.toMatchObject(refusal(409, 'too-few-entrants'));
    await api.add(id, [' Computer-Easy ']);
    await api.start(id);
    await expect(bob.join(id)).rejects.toMatchObject(refusal(409, 'tournament-started'));
    await expect(api.start(id)).rejects.toMatchObject(refusal(409, 'tournament-started'));
  });

  test('unknown names are all reported, and nobody is added', async () => {
    const { api, id } = await setUpTournament([]);
    await expect(api.add(id, ['zed', 'teacher', 'yan'])).rejects.toThrow('"zed" or "yan"');
    expect((await api.get(id)).standings).toEqual([]);
  });

  test('256 may enter, and all are dealt a game at the start', async () => {
    const { server, api, id } = await setUpTournament([], { format: 'swiss' });
    await api.add(id, await addUsers(server, 256));
    await expect(api.join(id)).rejects.toMatchObject(refusal(409, 'tournament-full'));
    const { playing, progress } = await api.start(id);
    expect(playing).toHaveLength(128);
    expect(progress).toEqual({ done: 0, total: 1024 });
  });

  test('a round robin has at most 10,000 games', async () => {
    const { server, api, id } = await setUpTournament([]);
    await api.add(id, await addUsers(server, 100));
    await expect(api.join(id)).rejects.toMatchObject({
      ...refusal(409, 'tournament-full'),
      detail: expect.stringContaining('10,000 games'),
    });
    const { playing, progress } = await api.start(id);
    expect([playing.length, progress.total]).toEqual([50, 9900]);
    const { top, left, cells } = await api.crosstable(id, { top: 64, left: 64 });
    expect([top, left]).toEqual([64, 64]);
    expect(cells.map((row) => row.length)).toEqual(Array(32).fill(32));
  });

  test('an organiser has at most 120 games of computer against computer at a time', async () => {
    const { api, id } = await setUpTournament([], { gamesPerPair: 100 });
    const tooMany = refusal(409, 'too-many-computer-games');
    const computers = ['computer-easy', 'computer-medium'];
    await expect(api.add(id, [...computers, 'computer-hard'])).rejects.toMatchObject(tooMany);
    const second = await api.create({ ...terms, gamesPerPair: 22 });
    for (const each of [id, second.id]) await api.add(each, computers);
    await api.start(id);
    await expect(api.start(second.id)).rejects.toMatchObject(tooMany);
    await api.cancel(id);
    expect((await api.start(second.id)).status).toBe('playing');
  });

  test('a waiting reader is told of a new entrant', async () => {
    const { api, id } = await setUpTournament([]);
    const waiting = api.get(id, { after: (await api.get(id)).revision, wait: 30 });
    await api.join(id);
    expect((await waiting).standings).toMatchObject([{ username: 'teacher' }]);
  });
});

describe('playing', () => {
  test('in a round robin each pair plays from both seats, one game at a time', async () => {
    const { api, id, players, play, look } = await setUpTournament(['ada', 'bob', 'cy'], {
      gamesPerPair: 4,
    });
    expect((await api.start(id)).playing).toHaveLength(1);
    await play(players);

    expect(await look()).toMatchObject({
      status: 'ended',
      progress: { done: 12, total: 12 },
      playing: [],
      standings: Array(3).fill({ rank: 1, points: 4, won: 4, lost: 4, sonnebornBerger: 16 }),
    });
    const { pairings } = await api.pairings(id);
    const seatings = pairings.map(({ seats }) => seats.map((each) => each.username).join(' '));
    const once = ['ada bob', 'ada cy', 'bob ada', 'bob cy', 'cy ada', 'cy bob'];
    expect(seatings.sort()).toEqual([...once, ...once].sort());

    const { cells } = await api.crosstable(id);
    expect(cells[0].map((marks) => marks.length)).toEqual([0, 4, 4]);
    for (const { gameId, points } of cells[0][1]) {
      const { seats, result } = await players[0].game(gameId);
      expect(seats[result.winner].username).toBe(points === 1 ? 'ada' : 'bob');
    }
  });

  test('a Swiss has its rounds, with a bye for a different entrant in each', async () => {
    const names = ['ada', 'bob', 'cy', 'dee', 'eve'];
    const { api, id, players, play, look } = await setUpTournament(names, { format: 'swiss' });
    expect(await api.start(id)).toMatchObject({ rounds: 3, round: 1, progress: { total: 6 } });
    await play(players);

    const { status, standings } = await look();
    expect(status).toBe('ended');
    expect(standings.map((each) => each.byes).sort()).toEqual([0, 0, 1, 1, 1]);
    expect(standings.reduce((total, each) => total + each.points, 0)).toBe(9);
    const { cells } = await api.crosstable(id);
    expect(cells.map((row) => row.map((marks) => marks.length))).toEqual(Array(5).fill([1, 1, 1]));
  });

  test('the computer plays its games', async () => {
    const { api, id } = await setUpTournament([]);
    await api.add(id, ['computer-easy', 'computer-medium']);
    let tournament = await api.start(id);
    while (tournament.status === 'playing') {
      tournament = await api.get(id, { after: tournament.revision, wait: 30 });
    }
    const { pairings } = await api.pairings(id);
    expect(pairings.map(({ result }) => result.reason)).toEqual(['play', 'play']);
  }, 120_000);

  test('a game has the terms, is nobody’s to delete, and is lost by resigning at once', async () => {
    const { api, id, players, teacher, scores } = await setUpTournament(['ada', 'bob'], {
      kind: 'battleship',
      options: { size: 12 },
    });
    const [{ gameId }] = (await api.start(id)).playing;
    expect(await players[0].turns()).toMatchObject([
      { id: gameId, tournamentId: id, options: { size: 12 }, clock: { seconds: 60 } },
    ]);
    for (const user of [teacher, ...players]) {
      await expect(user.deleteGame(gameId)).rejects.toMatchObject({ status: 403 });
    }
    await players[1].turns();
    await players[0].act(gameId, { type: 'resign' });
    expect(await scores()).toEqual({ ada: 0, bob: 1 });
  });

  test('cancelling aborts the games in progress and deals no more', async () => {
    const { api, id, players, look } = await setUpTournament(['ada', 'bob']);
    const [first] = (await api.start(id)).playing;
    await players[1].turns();
    await players[0].act(first.gameId, { type: 'resign' });
    const [second] = (await look()).playing;
    await api.cancel(id);

    expect((await players[0].game(second.gameId)).result.reason).toBe('aborted');
    expect(await look()).toMatchObject({ status: 'cancelled', playing: [], progress: { done: 1 } });
    await expect(api.cancel(id)).rejects.toMatchObject(refusal(409, 'tournament-over'));
  });
});

describe('leaving', () => {
  test.each(['removed', 'deleted'])('a %s entrant loses the rest at once', async (how) => {
    const { api, id, players, play, look } = await setUpTournament(['ada', 'bob', 'cy']);
    await api.start(id);
    if (how === 'removed') await api.remove(id, 'ada');
    else await players[0].deleteAccount(PASSWORD);
    await play(players.slice(1));

    expect(await look()).toMatchObject({
      status: 'ended',
      progress: { done: 6, total: 6 },
      standings: [
        { points: 3 },
        { points: 3 },
        { username: how === 'removed' ? 'ada' : null, status: 'withdrawn', points: 0, lost: 4 },
      ],
    });
  });

  test('an account deleted before the start leaves no trace', async () => {
    const { api, id, players, scores } = await setUpTournament(['ada', 'bob', 'cy']);
    await players[0].deleteAccount(PASSWORD);
    expect(await scores()).toEqual({ bob: 0, cy: 0 });
    expect((await api.start(id)).progress.total).toBe(2);
  });

  test('tournaments end with their organiser’s account, and their games stop', async () => {
    const { api, id, time, teacher, players } = await setUpTournament(['ada', 'bob']);
    const unstarted = await api.create(terms);
    const [{ gameId }] = (await api.start(id)).playing;
    await teacher.deleteAccount(PASSWORD);
    await time.pass(1000);
    const ada = new TournamentClient(players[0]);
    expect(await ada.get(id)).toMatchObject({ status: 'cancelled', playing: [] });
    expect((await players[0].game(gameId)).result.reason).toBe('aborted');
    expect((await ada.get(unstarted.id)).status).toBe('cancelled');
  });
});

test('a tournament in which nothing happens is not worked on', async () => {
  const { server, api, id, look } = await setUpTournament(['ada', 'bob']);
  await api.start(id);
  await look();
  const write = vi.spyOn(server.parlour.database, 'write');
  await server.parlour.director.sweep();
  expect(write).not.toHaveBeenCalled();
});

test('one organiser’s large tournaments do not hold up another’s', async () => {
  const { server, api, id } = await setUpTournament([], { format: 'swiss' });
  const crowd = await addUsers(server, 256);
  const ids = [id, (await api.create({ ...terms, format: 'swiss' })).id];
  for (const each of ids) await api.add(each, crowd);
  const other = new TournamentClient(await server.user('other'));
  const small = await other.create(terms);
  await other.add(small.id, crowd.slice(0, 2));

  const { tournaments, accounts } = server.parlour;
  const order = [];
  const start = async (each, name) => {
    await tournaments.start(each, await accounts.named(name));
    order.push(name);
  };
  await Promise.all([...ids.map((each) => start(each, 'teacher')), start(small.id, 'other')]);
  expect(order).toEqual(['other', 'teacher', 'teacher']);
});

test('the CSV files open as UTF-8, and no name in them is a formula', async () => {
  const { server, teacher, api, id, players, play } = await setUpTournament(['-2-3', 'Zoë'], {
    name: '=Año "1"/2',
  });
  await api.start(id);
  await play(players);
  const download = async (name) => {
    const headers = { authorization: `Bearer ${teacher.token}` };
    const response = await fetch(`${server.url}/api/tournaments/${id}/${name}.csv`, { headers });
    expect(response.headers.get('content-disposition')).toContain(`''A%C3%B1o-1-2-${name}.csv`);
    const text = Buffer.from(await response.arrayBuffer()).toString();
    expect(text).toMatch(/^\uFEFF.*\r\n/);
    return parse(text, { bom: true, columns: true });
  };

  expect(await download('standings')).toMatchObject([
    { rank: '1', username: "'-2-3", points: '1' },
    { rank: '1', username: 'Zoë', points: '1' },
  ]);
  expect(await download('pairings')).toMatchObject([
    { first: "'-2-3", second: 'Zoë', firstPoints: '1', secondPoints: '0', reason: 'play' },
    { first: 'Zoë', second: "'-2-3", firstPoints: '1', secondPoints: '0', reason: 'play' },
  ]);
});

test('an organiser that is a bot is labelled so', async () => {
  const { teacher, api, id } = await setUpTournament([]);
  await teacher.markAsBot(true);
  expect((await api.get(id)).organiser).toEqual({ username: 'teacher', bot: true });
});
