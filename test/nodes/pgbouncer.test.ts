import { sql as raw } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase, scratchFolder } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { findPgBouncer, startPgBouncer } from '../support/pgbouncer.js';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { reconnect } from '../support/users.ts';

test.skipIf(!findPgBouncer())(
  'through PgBouncer in session mode, nodes play, hear each other and have their time-outs',
  async () => {
    const { url, stop } = await startPgBouncer(
      (await emptyDatabase()).databaseUrl,
      scratchFolder(),
    );
    onTestFinished(stop);
    const database = { data: '', databaseUrl: url, flags: [] };
    const [one, two] = [await startServer({ database }), await startServer({ database })];
    const [ada, bob] = [await one.user('ada'), reconnect(await one.user('bob'), two.url)];
    const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
    const live = await openSocket(bob);
    live.send({ type: 'follow', gameId: id });
    await live.next('events');

    await playDrops(id, [ada, bob], '1212121');
    const last = await live.next('events', ({ events }) => events.at(-1)?.type === 'ended');
    expect(last.events.at(-1)).toMatchObject({ winner: 0 });

    const timeouts = raw`select current_setting('lock_timeout') as lock,
      current_setting('idle_in_transaction_session_timeout') as idle`;
    const { sql, patientSql } = one.parlour.database.driver;
    // At once, so that each has a connection of its own, and some are new.
    const answers = await Promise.all(
      [sql, sql, sql, sql, patientSql].map((on) => timeouts.execute(on)),
    );
    const set = { lock: '200ms', idle: '15s' };
    expect(answers.flatMap(({ rows }) => rows)).toEqual([
      set,
      set,
      set,
      set,
      { lock: '0', idle: '0' },
    ]);
  },
);
