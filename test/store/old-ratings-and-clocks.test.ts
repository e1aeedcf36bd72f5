import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { settledUntil } from '../../src/ranking/glicko.ts';
import { findImported } from '../../src/store/class-lists.ts';
import { postgresDriver } from '../../src/store/postgres.ts';
import { findRatings } from '../../src/store/ratings.ts';
import { sqliteDriver } from '../../src/store/sqlite.ts';
import { databaseOf } from '../releases/database.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

const ADA = 'VOaeU9hKl76A';
/** Its second seat is awaited, with ten minutes in hand. */
const TIMED_GAME = 'VOauTFMJAJIQ';

/** A server on the database of 0.1.0, as these statements leave it. */
async function upgradeAfter(...statements: string[]) {
  const database = await databaseOf('0.1.0');
  const { databaseUrl } = database;
  const driver = databaseUrl ? postgresDriver(databaseUrl) : sqliteDriver(sqliteFile(database));
  for (const statement of statements) await raw.raw(statement).execute(driver.sql);
  await driver.close();
  const time = new ManualTime();
  return { time, ...(await startServer({ database, time })) };
}

test('a rating from 0.1.0 ages from its last game', async () => {
  const at = Date.parse('2026-01-20T00:00:00Z');
  const { parlour } = await upgradeAfter(
    `update ratings set deviation = 70, games = 2 where user_id = '${ADA}'`,
    `insert into rating_points values ('${ADA}', 'connect-four', 2, 1662, ${at}, 'deleted')`,
  );
  const [rating] = await findRatings(parlour.database.sql, ADA);
  expect(rating).toMatchObject({ played_at: at, settled_until: settledUntil(rating, at) });
  expect(await parlour.rankings.leaders('connect-four')).toMatchObject([
    { username: 'ada', deviation: 70, provisional: false },
    { provisional: true },
  ]);
});

test('an account that 0.1.0 imported is known to a later list', async () => {
  const { parlour } = await upgradeAfter(
    `update credentials set name = 'Class list' where user_id = '${ADA}' and name = 'tests'`,
  );
  expect([...(await findImported(parlour.database.sql))]).toEqual([['ada', 'ada']]);
});

test.each([
  ['computer-easy', null],
  [ADA, { winner: 0, reason: 'timeout' }],
])('in a game from 0.1.0, when the time of %s is up the result is %o', async (player, result) => {
  const { parlour, time } = await upgradeAfter(
    `update seats set player_id = '${player}' where game_id = '${TIMED_GAME}' and seat = 1`,
  );
  time.slip(601_000);
  await parlour.uptime.beat();
  await parlour.referee.flagOverdueGames();
  expect((await parlour.ledger.read(TIMED_GAME)).record.result).toEqual(result);
});

test('a user of 0.1.0 who has played counts as seen, even with no session left', async () => {
  const { parlour } = await upgradeAfter(
    'delete from credentials',
    'update games set created_at = 1000',
    "insert into users (id, username, folded, password_hash, bot) values ('new', 'new', 'new', '', false)",
  );
  const found = await parlour.activity.of([ADA, 'new']);
  expect(found.get(ADA).lastSeen).toBe('1970-01-01T00:00:01.000Z');
  expect(found.get('new').lastSeen).toBeNull();
});
