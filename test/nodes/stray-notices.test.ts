import pg from 'pg';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { query } from '../support/postgres.js';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { signUp } from '../support/users.ts';

const from = (notices: unknown) => JSON.stringify({ node: 'another', notices });

test('a malformed NOTIFY is ignored, and the next good one is heard', async () => {
  const { databaseUrl, flags } = await emptyDatabase();
  const { url } = await serveParlour(flags);
  const [ada, bob] = [await signUp(url, 'ada'), await signUp(url, 'bob')];
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  const live = await openSocket(ada);
  const [{ id: key }] = await query(databaseUrl, "select id from users where username = 'ada'");
  const news = { gameId: 'elsewhere', about: 'turn', yourTurn: true };
  const malformed = [
    ...[
      '',
      'hello',
      '{"node":',
      'null',
      '7',
      '[]',
      '{"node":"another"}',
      '{"node":1,"notices":[]}',
    ],
    ...[7, 'text', {}, [null], [[]], [{}], [{ topic: 'toString', key }]].map(from),
    ...[
      { topic: 'news', key },
      { topic: 'news', key, news: { ...news, about: 'nothing' } },
      { topic: 'game', key: id, revision: 'next' },
      { topic: 'game', key: id, revision: 1, change: { events: 'none' } },
      { topic: 'presence', key: id, seat: -1, lastsMs: null },
      { topic: 'beat', key: 'another', playTime: 'soon', isLast: false },
      { topic: 'tournament', key: {} },
    ].map((notice) => from([notice])),
  ];

  const sender = new pg.Client(databaseUrl);
  await sender.connect();
  const [{ name }] = await query(databaseUrl, 'select name from notice_channel');
  for (const payload of [...malformed, from([{ topic: 'news', key, news }])]) {
    await sender.query('select pg_notify($1, $2)', [name, payload]);
  }
  await sender.end();

  await live.next('news', ({ gameId, about }) => gameId === 'elsewhere' && about === 'turn');
  expect(live.frames.filter(({ gameId }) => gameId !== id)).toEqual([{ type: 'news', ...news }]);
  await playDrops(id, [ada, bob], '44');
  expect((await ada.game(id)).view.moves).toBe('44');
});

test('a role that can only connect cannot learn the channel, and so cannot hear or be heard', async () => {
  const { server, ada, bob, id } = await startTable();
  const { databaseUrl } = server.database;
  const role = `outsider_${id.toLowerCase()}`;
  // It may even see the text of every query, as a monitoring tool does.
  await query(databaseUrl, `create role ${role} login in role pg_monitor`);
  const outsider = new pg.Client(Object.assign(new URL(databaseUrl), { username: role }).href);
  await outsider.connect();
  const heard = [];
  outsider.on('notification', ({ payload }) => heard.push(payload));
  await outsider.query('listen parlour');

  await expect(outsider.query('select * from notice_channel')).rejects.toThrow('permission denied');
  const events = [{ type: 'dropped', seat: 0, column: 7, row: 6 }];
  const change = { at: 0, events, seat: null, key: null, fields: { awaiting: [1], turns: 1 } };
  const forged = from([{ topic: 'game', key: id, revision: 1, change }]);
  await outsider.query("select pg_notify('parlour', $1)", [forged]);
  await playDrops(id, [ada, bob], '44');
  const { rows } = await outsider.query('select query from pg_stat_activity');
  await outsider.end();

  const [{ name }] = await query(databaseUrl, 'select name from notice_channel');
  expect(JSON.stringify(rows)).toContain('update games');
  expect(JSON.stringify(rows)).not.toContain(name);
  expect(heard).toEqual([forged]);
  expect((await ada.game(id)).view.moves).toBe('44');
});
