import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { postgresDriver } from '../../src/store/postgres.ts';
import { sqliteDriver } from '../../src/store/sqlite.ts';
import { databaseOf } from '../releases/database.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { reconnect } from '../support/users.ts';

const { token, seen } = JSON.parse(
  readFileSync(new URL('../releases/0.1.0/seen.json', import.meta.url), 'utf8'),
);
const [ADA, BOB] = ['VOaeU9hKl76A', 'VOaoWpjNI57S'];

async function open(database) {
  const time = new ManualTime();
  const { url } = await startServer({ database, time });
  const ada = reconnect({ username: 'ada', token }, url);
  return { time, ada, api: new TournamentClient(ada) };
}

test('a round robin of 0.1.0 plays on, with its game’s clock still running', async () => {
  const { time, api } = await open(await databaseOf('0.1.0'));
  await time.pass(64_000);
  expect(await api.get(seen.tournament.id)).toMatchObject({
    status: 'ended',
    standings: [
      { username: 'ada', points: 2 },
      { username: 'Bøb', points: 0, lost: 2 },
    ],
  });
});

test('a Swiss of 0.1.0 keeps its bye, settles its walkover and pairs the next round', async () => {
  const database = await databaseOf('0.1.0');
  const { databaseUrl } = database;
  const driver = databaseUrl ? postgresDriver(databaseUrl) : sqliteDriver(sqliteFile(database));
  const id = 'SwissOf0dot1';
  const insert = (table, rows) => driver.sql.insertInto(table).values(rows).execute();
  await insert('tournaments', {
    ...{ id, name: 'Swiss', organiser_id: ADA, kind: 'connect-four', options: '{}' },
    ...{ clock: '{"seconds":60,"increment":0}', format: 'swiss', rounds: 3, round: 1 },
    ...{ status: 'playing', active: true, last_pairing: 2, revision: 3, created_at: 0 },
  });
  const blank = { met: [0, 0, 0], scored: [0, 0, 0], won: 0, drawn: 0, lost: 0, byes: 0 };
  const unknown = { byePoints: 0, attendance: 'unknown', timeouts: 0, claims: [] };
  const cards = {
    [BOB]: { met: [0, 1, 0], lost: 1, attendance: 'missed', timeouts: 1 },
    [ADA]: { met: [1, 0, 0], lost: 1, claims: [{ pairing: 1, seat: 1, opponent: 0 }] },
    'computer-easy': { byes: 1, byePoints: 1 },
  };
  for (const [number, [user_id, changes]] of Object.entries(cards).entries()) {
    const card = JSON.stringify({ ...blank, ...unknown, ...changes });
    await insert('entrants', { tournament_id: id, user_id, number, withdrawn: false, card });
  }
  const pairing = { tournament_id: id, round: 1, first_points: 0, second_points: 0 };
  await insert('pairings', { ...pairing, number: 1, first: 0, second: 1, ending: 'timeout' });
  await insert('pairings', { ...pairing, number: 2, first: 2, ending: 'bye', first_points: 1 });
  await driver.close();

  const { time, api } = await open(database);
  await time.pass(1000);
  expect(await api.get(id)).toMatchObject({
    round: 2,
    bye: { username: 'Bøb' },
    playing: [{ seats: [{ username: 'ada' }, { username: 'computer-easy' }] }],
    standings: [
      { username: 'computer-easy', points: 1, byes: 1, buchholz: 1 },
      { username: 'ada', points: 1, won: 1, lost: 0, buchholz: 0 },
      { username: 'Bøb', points: 0, lost: 1 },
    ],
  });
});
