import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { snapshot } from '../../src/store/sqlite-file.ts';
import { makeClass } from '../support/classes.ts';
import { emptySqlite, postgres } from '../support/database.ts';
import { placeFleet, playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { setUpTournament } from '../support/tournaments.ts';
import { reconnect, signUpAs } from '../support/users.ts';

const strike = (admin: Client, ...path: string[]) => admin.call('DELETE', ['admin', ...path]);

test('a voided game leaves the tables, and gives back its record and rating', async () => {
  const { server, ada, bob } = await startTable();
  const admin = await signUpAs(server, 'admin');
  const ids = [];
  for (const drops of ['1212121', '12121232', '1212121']) {
    const { id } = await ada.createGame({
      kind: 'connect-four',
      opponent: 'bob',
      rated: true,
      clock: { seconds: 600 },
    });
    await playDrops(id, [ada, bob], drops);
    ids.push(id);
  }
  const history = async () =>
    (await ada.call('GET', ['users', 'ada', 'ratings', 'connect-four'])).history;
  const [first, second, third] = await history();

  await strike(admin, 'games', ids[1]);
  const rating = expect.closeTo(third.rating + first.rating - second.rating, 1);
  expect(await history()).toEqual([first, { ...third, rating }]);
  expect(await ada.user('ada')).toMatchObject({
    ratings: { 'connect-four': { rating, games: 2 } },
    records: { 'connect-four': { won: 2, lost: 0 } },
  });
  expect(await ada.scores({ user: 'bob' })).toEqual([]);

  await strike(admin, 'games', ids[0], 'score');
  expect(await outcomeOf(strike(admin, 'games', ids[0], 'score'))).toBe('409 no-score');
  expect(await ada.scores({ user: 'ada' })).toMatchObject([{ gameId: ids[2] }]);
  const { summary } = await ada.call('GET', ['games', ids[0], 'events'], {
    query: { summary: true },
  });
  expect(summary).toMatchObject({ scoring: 'voided', game: { result: { winner: 0 } } });

  for (const id of [ids[0], ids[2]]) await strike(admin, 'games', id);
  expect(await ada.call('GET', ['leaderboard'])).toEqual({ leaders: [] });
  expect((await ada.user('bob')).records['connect-four']).toEqual({ won: 0, lost: 0, drawn: 0 });
  expect((await ada.games({ status: 'ended' })).games).toEqual([]);
});

test('voiding a running game tells its boards, and reveals nothing', async () => {
  const { server, ada, bob, id } = await startTable({ kind: 'battleship' });
  await placeFleet(id, ada);
  const live = await openSocket(bob);
  live.send({ type: 'follow', gameId: id, after: 0 });
  await live.next('events');
  await strike(await signUpAs(server, 'admin'), 'games', id);
  expect(await live.next('problem')).toMatchObject({ code: 'unknown-game' });
  expect(live.frames.filter(({ type }) => type === 'events')).toHaveLength(1);
});

test.each([{ format: 'round-robin' }, { format: 'swiss', rounds: 1 }] as const)(
  'a $format goes on past a voided game, and takes back the points of a finished one',
  async (format) => {
    const { server, api, id, look, players, playOut } = await setUpTournament(
      ['ada', 'bob', 'cy', 'di'],
      format,
    );
    const admin = await signUpAs(server, 'admin');
    await api.start(id);
    await strike(admin, 'games', (await look()).playing[0].gameId);
    await playOut(players);
    const { pairings } = await api.pairings(id);
    expect(pairings[0]).toMatchObject({ gameId: null, result: { reason: 'aborted' } });
    for (const { gameId } of pairings.slice(1)) await strike(admin, 'games', gameId);
    for (const standing of (await look()).standings) {
      expect(standing).toMatchObject({ rank: 1, points: 0, won: 0, lost: 0 });
    }
    const { sql } = server.parlour.database;
    const cards = await sql.selectFrom('entrants').select('card').execute();
    expect(new Set(cards.flatMap(({ card }) => [...card.faced, ...card.scored]))).toEqual(
      new Set([0]),
    );
  },
);

test('deleting a tournament aborts its games, which can still be read and voided', async () => {
  const { server, api, id, look, players } = await setUpTournament(['ada', 'bob']);
  const admin = await signUpAs(server, 'admin');
  await api.start(id);
  const { playing, revision } = await look();
  const poll = outcomeOf(api.get(id, { after: revision + 1000, wait: 30 }));
  await strike(admin, 'tournaments', id);
  expect(await poll).toBe('404 unknown-tournament');
  expect((await players[0].game(playing[0].gameId)).result).toMatchObject({ reason: 'aborted' });
  const headers = { authorization: `Bearer ${players[0].token}` };
  for (const path of ['', `games/${playing[0].gameId}`, 'users/ada']) {
    expect((await fetch(`${server.url}/${path}`, { headers })).status).toBe(200);
  }
  expect(await outcomeOf(strike(admin, 'games', playing[0].gameId))).toBe('ok');
});

test.skipIf(postgres)(
  "a backup restores, without running games' secrets or others' class lists",
  async () => {
    const { server, api, id, look, players } = await setUpTournament(['ada', 'bob'], {
      kind: 'battleship',
    });
    const [ada, bob] = players;
    const admin = await signUpAs(server, 'admin');
    await api.start(id);
    await placeFleet((await look()).playing[0].gameId, ada);
    const hunt = await ada.createGame({ kind: 'treasure-hunt' });
    const open = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
    await playDrops(open.id, [ada, bob], '44');
    for (const [teacher, real_name] of [
      [admin, 'Own Student'],
      [await signUpAs(server, 'teacher', 'ms-x'), 'Other Student'],
    ]) {
      const { id } = await makeClass(server, [real_name.slice(0, 3)], teacher);
      const details = {
        real_name,
        list_cells: JSON.stringify([{ heading: 'ID', value: `${real_name} 7` }]),
      };
      await server.parlour.database.write(({ sql }) =>
        sql.updateTable('students').set(details).where('class_id', '=', id).execute(),
      );
    }

    const headers = { authorization: `Bearer ${admin.token}` };
    const download = async () =>
      Buffer.from(await (await fetch(`${server.url}/api/admin/backup`, { headers })).arrayBuffer());
    const [bytes] = await Promise.all([download(), download()]);
    const marks = ['Own Student 7', 'Other Student', '"facing"', '"guard"', hunt.id];
    const whole = join(emptySqlite().data, 'whole.db');
    snapshot(join(server.database.data, 'parlour.db'), whole);
    expect(marks.filter((mark) => readFileSync(whole).includes(mark))).toEqual(marks);
    expect(marks.filter((mark) => bytes.includes(mark))).toEqual(['Own Student 7']);
    expect(readdirSync(server.database.data).filter((name) => name.includes('download'))).toEqual(
      [],
    );

    const database = emptySqlite();
    writeFileSync(join(database.data, 'parlour.db'), bytes);
    const restored = await startServer({ database });
    const again = reconnect(ada, restored.url);
    await again.act(open.id, { type: 'drop', column: 1 });
    expect((await again.game(open.id)).turns).toBe(3);
    await restored.parlour.director.advance(id);
    const { pairings } = await new TournamentClient(again).pairings(id);
    expect(pairings.map(({ result }) => result?.reason)).toEqual(['aborted', undefined]);
  },
);
