import pg from 'pg';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { query } from '../support/postgres.js';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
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
      { topic: 'presence', key: id, seat: -1, lastsMs: null },
      { topic: 'beat', key: 'another', playTime: 'soon', isLast: false },
      { topic: 'tournament', key: {} },
    ].map((notice) => from([notice])),
  ];

  const sender = new pg.Client(databaseUrl);
  await sender.connect();
  for (const payload of [...malformed, from([{ topic: 'news', key, news }])]) {
    await sender.query("select pg_notify('parlour', $1)", [payload]);
  }
  await sender.end();

  await live.next('news', ({ gameId, about }) => gameId === 'elsewhere' && about === 'turn');
  expect(live.frames.filter(({ gameId }) => gameId !== id)).toEqual([{ type: 'news', ...news }]);
  await playDrops(id, [ada, bob], '44');
  expect((await ada.game(id)).view.moves).toBe('44');
});
