import { sql as raw } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/cli/database.ts';
import { range } from '../../src/engine/lists.ts';
import { appendRow } from '../../src/store/changes.ts';
import { StaleGame } from '../../src/store/driver.ts';
import { insertUser } from '../../src/store/users.ts';
import { emptyDatabase, postgres } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

async function open(place?) {
  const database = await openDatabase(place ?? (await emptyDatabase()));
  onTestFinished(() => database.close());
  const addUser = ({ sql }, name: string) =>
    insertUser(
      sql,
      { id: name, username: name, bot: false, role: 'member', passwordHash: '' },
      name,
    );
  const people = async () => {
    const rows = await database.sql
      .selectFrom('users')
      .select('id')
      .where('bot', '=', false)
      .execute();
    return rows.map(({ id }) => id).sort();
  };
  return { database, addUser, people };
}

test('the writes of one event-loop turn share a commit', async () => {
  const { database, addUser } = await open();
  const commits = [];
  database.onCommit = (writes) => commits.push(writes);
  await Promise.all(range(1, 50).map((n) => database.write((tx) => addUser(tx, `user${n}`))));
  expect(commits).toEqual([50]);
});

test('a write that fails leaves no trace, and does not fail its neighbours', async () => {
  const { database, addUser, people } = await open();
  const heard = [];
  database.notices.listen('user', '*', (notice) => heard.push(notice.key));
  const outcomes = await Promise.allSettled(
    ['ada', 'bad', 'cy', 'worse', 'eve'].map((name) =>
      database.write(async (transaction) => {
        await addUser(transaction, name);
        transaction.announce({ topic: 'user', key: name });
        if (name === 'bad') throw new Error('refused');
        if (name === 'worse') await raw`select * from nowhere`.execute(transaction.sql);
      }),
    ),
  );
  expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(await people()).toEqual(['ada', 'cy', 'eve']);
  expect(heard).toEqual(['ada', 'cy', 'eve']);
});

test('a stale, deleted or faulty change is refused alone', async () => {
  const { server, ada } = await startTable();
  const { database, ledger } = server.parlour;
  const records = [];
  while (records.length < 5) {
    records.push((await ledger.read((await ada.createGame({ kind: 'battleship' })).id)).record);
  }
  await ada.deleteGame(records[2].id);
  const heard = [];
  database.notices.listen('review', '*', (notice) => heard.push(Number(notice.key)));
  const faults = [{}, { revision: 0 }, {}, { at: null }, {}];
  const appending = records.map((record, n) => {
    const change = { at: 0, events: [], seat: null, key: null };
    const row = { ...appendRow({ ...record, revision: 1 }, change), ...faults[n] };
    const notices = [{ topic: 'review', key: String(n) }];
    return database.append({ row, notices, whenCommitted: () => undefined }).then(
      () => 'stored',
      (error) => (error instanceof StaleGame ? 'stale' : 'failed'),
    );
  });
  expect(await Promise.all(appending)).toEqual(['stored', 'stale', 'stale', 'failed', 'stored']);
  expect(heard).toEqual([0, 4]);
  const stored = database.sql.selectFrom('changes').select('game_serial').where('revision', '=', 1);
  expect(await stored.orderBy('game_serial').execute()).toEqual(
    [0, 4].map((n) => ({ game_serial: records[n].serial })),
  );
});

test('games that end in one commit earn what they would one after another', async () => {
  const earned = async (endAll) => {
    const { server, ada, bob } = await startTable({}, { time: new ManualTime() });
    const { accounts, referee } = server.parlour;
    const endings = [];
    for (const [loser, columns] of [
      ['ada', '12'],
      ['bob', '12'],
      ['bob', '121'],
    ]) {
      const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', rated: true });
      await playDrops(id, [ada, bob], columns);
      const player = await accounts.named(loser);
      endings.push(() => referee.act(id, player, { type: 'resign' }));
    }
    await endAll(endings);
    const { ratings, records } = await ada.user('bob');
    expect(ratings['connect-four'].games).toBe(3);
    return { ratings, records };
  };
  expect(await earned((endings) => Promise.all(endings.map((end) => end())))).toEqual(
    await earned(async (endings) => {
      for (const end of endings) await end();
    }),
  );
});

test.runIf(postgres)('a move and a beat do not wait for other work', async () => {
  const { server, ada, bob, id } = await startTable();
  const { database, uptime } = server.parlour;
  await database.write(async () => {
    await playDrops(id, [ada, bob], '44');
    await uptime.beat();
  });
  expect((await ada.game(id)).view.moves).toBe('44');
});

test('a stream of refused writes does not starve the rest', async () => {
  const { database, addUser, people } = await open();
  let refusals = 0;
  const refuseAgain = () =>
    database
      .write(() => Promise.reject(new Error('refused')))
      .catch(() => ++refusals < 50 && refuseAgain());
  const written = database.write((tx) => addUser(tx, 'ada')).then(() => refusals);
  await refuseAgain();
  expect(await written).toBeLessThan(3);
  expect(await people()).toEqual(['ada']);
});

test('a reader never sees a write that is not yet committed', async () => {
  const { database, addUser, people } = await open();
  let seen;
  const doomed = database.write(async (transaction) => {
    await addUser(transaction, 'ada');
    seen = people();
    await new Promise(setImmediate);
    throw new Error('refused');
  });
  await expect(doomed).rejects.toThrow('refused');
  expect(await seen).toEqual([]);
});

test('a database from a newer release is refused', async () => {
  const place = await emptyDatabase();
  const { database } = await open(place);
  await database.sql.insertInto('migrations').values({ format: 3 }).execute();
  await expect(openDatabase(place)).rejects.toThrow('from a newer Parlour');
});

test.skipIf(postgres)('SQLite syncs every commit, and a full database is an outage', async () => {
  const { database, addUser, people } = await open();
  const pragma = async (text) => (await raw`pragma ${raw.raw(text)}`.execute(database.sql)).rows[0];
  expect(await pragma('synchronous')).toEqual({ synchronous: 2 });
  expect(await pragma('journal_mode')).toEqual({ journal_mode: 'wal' });

  await pragma('max_page_count = 1');
  const error = await database.write((tx) => addUser(tx, 'x'.repeat(99_999))).catch((e) => e);
  expect([error.code, database.driver.diagnose(error)]).toEqual(['SQLITE_FULL', 'outage']);
  await database.write((tx) => addUser(tx, 'ada'));
  expect(await people()).toEqual(['ada']);
});

test.runIf(postgres)('nodes that start together migrate once', async () => {
  const place = await emptyDatabase();
  const nodes = await Promise.all(range(1, 4).map(() => open(place)));
  const formats = await nodes[0].database.sql.selectFrom('migrations').selectAll().execute();
  expect(formats).toEqual([{ format: 1 }, { format: 2 }]);
});

test.runIf(postgres)('two nodes that deadlock both succeed in the end', async () => {
  const place = await emptyDatabase();
  const nodes = [await open(place), await open(place)];
  const holding = new Set();
  await Promise.all(
    nodes.map(({ database, addUser }, n) =>
      database.write(async (transaction) => {
        await transaction.lock(`lock ${n}`);
        holding.add(n);
        while (holding.size < 2) await new Promise(setImmediate);
        await transaction.lock(`lock ${1 - n}`);
        await addUser(transaction, `user${n}`);
      }),
    ),
  );
  expect(await nodes[0].people()).toEqual(['user0', 'user1']);
});

test.runIf(postgres)('any number of notices reach another node, in order', async () => {
  const place = await emptyDatabase();
  const [sender, hearer] = [await open(place), await open(place)];
  const heard = [];
  hearer.database.notices.listen('game', '*', (notice) => heard.push(notice?.key ?? 'missed'));
  const keys = range(1, 1000).map(String);
  for (const key of [...keys, 'x'.repeat(9000)]) sender.database.announce({ topic: 'game', key });
  const change = { at: 0, events: [{ type: 'x'.repeat(9000) }], seat: null, key: null, fields: {} };
  sender.database.announce({ topic: 'game', key: 'too big to carry', revision: 1, change });
  await expect.poll(() => heard).toEqual([...keys, 'missed', 'too big to carry']);
});
