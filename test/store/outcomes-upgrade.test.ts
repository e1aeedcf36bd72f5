import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { sqliteFile } from '../../src/cli/database.ts';
import { findGame } from '../../src/store/games.ts';
import { migrate } from '../../src/store/migrations.ts';
import { postgresDriver } from '../../src/store/postgres.ts';
import { sqliteDriver } from '../../src/store/sqlite.ts';
import { databaseOf } from '../releases/database.ts';

const endings = [
  ['connect-four', null, null, [null, null]],
  ['connect-four', 'aborted', null, [null, null]],
  ['connect-four', 'play', 0, ['won', 'lost']],
  ['connect-four', 'play', 1, ['lost', 'won']],
  ['connect-four', 'play', null, ['drawn', 'drawn']],
  ['battleship', 'resignation', 0, ['won', 'lost']],
  ['battleship', 'resignation', 1, ['lost', 'won']],
  ['battleship', 'timeout', 0, ['won', 'lost']],
  ['battleship', 'timeout', 1, ['lost', 'won']],
  ['battleship', 'timeout', null, ['lost', 'lost']],
  ['treasure-hunt', null, null, [null]],
  ['treasure-hunt', 'aborted', null, [null]],
  ['treasure-hunt', 'play', 0, ['won']],
  ['treasure-hunt', 'play', null, ['lost']],
  ['treasure-hunt', 'resignation', null, ['lost']],
];

test('every kind of ending from 0.1.0 gets an outcome for each seat', async () => {
  const database = await databaseOf('0.1.0');
  const { databaseUrl } = database;
  const driver = databaseUrl ? postgresDriver(databaseUrl) : sqliteDriver(sqliteFile(database));
  for (const [place, [kind, reason, winner]] of endings.entries()) {
    await raw`insert into games (id, kind, options, rated, public, listed, created_at, revision,
        status, awaiting, turns, winner, reason, rematch_offers)
      values (${`game${place}`}, ${kind}, '{}', false, false, true, 0, 0,
        ${reason ? 'ended' : 'playing'}, 0, 0, ${winner}, ${reason}, 0)`.execute(driver.sql);
  }
  await migrate(driver);
  const games = await Promise.all(endings.map((_, place) => findGame(driver.sql, `game${place}`)));
  await driver.close();
  expect(
    games.map(({ kind, result, outcomes }) => [
      kind,
      result?.reason ?? null,
      result?.winner ?? null,
      outcomes,
    ]),
  ).toEqual(endings);
});
