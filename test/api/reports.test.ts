import { expect, test } from 'vitest';
import { lastReportedGames, reportedGames, saveReport } from '../../src/store/reports.ts';
import { makeClass } from '../support/classes.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { signUpAs } from '../support/users.ts';

const attach = (user, id: string, body: object) =>
  user.call('POST', ['games', id, 'reports'], { body });
const reportsOf = async (user, id: string) =>
  (await user.call('GET', ['games', id, 'reports'])).reports;

test("a report is its sender's alone, and their teacher's too once the game has ended", async () => {
  const server = await startServer();
  const { teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const others = [
    bob,
    await signUpAs(server, 'admin'),
    await signUpAs(server, 'teacher', 'stranger'),
  ];
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  await attach(ada, id, { reason: 'crash', message: 'An earlier one' });
  const output = `\u001b[31m<b>fleet</b>\u001b[0m\0\r\n${ada.token}`;
  await attach(ada, id, { reason: 'crash', message: 'KeyError', output });
  const report = { username: 'ada', message: 'KeyError', output: '<b>fleet</b>\n[token]' };

  const { sql } = server.parlour.database;
  const adaId = (await server.parlour.accounts.named('ada')).id;
  const expectReaders = async (readers) => {
    for (const user of [ada, teacher, ...others]) {
      const mayRead = readers.includes(user);
      const viewer = (await server.parlour.accounts.named(user.username)).id;
      const headers = { authorization: `Bearer ${user.token}` };
      const page = await (await fetch(`${server.url}/games/${id}`, { headers })).text();
      expect(await reportsOf(user, id)).toMatchObject(mayRead ? [report] : []);
      expect(page.includes('&lt;b>fleet')).toBe(mayRead);
      expect((await reportedGames(sql, viewer, [id])).has(id)).toBe(mayRead);
      expect((await lastReportedGames(sql, viewer, [adaId])).has(adaId)).toBe(mayRead);
    }
  };
  await expectReaders([ada]);
  await ada.act(id, { type: 'resign' });
  await expectReaders([ada, teacher]);
  await ada.deleteGame(id);
  expect(await outcomeOf(reportsOf(ada, id))).toBe('404 unknown-game');
});

test('reports are limited in size, and the oldest give way', async () => {
  const time = new ManualTime();
  const { user, parlour } = await startServer({ time });
  const ada = await user('ada');
  const { id } = await ada.createGame({ kind: 'treasure-hunt' });
  const longest = { reason: 'crash', message: '語'.repeat(500), output: '\u0001'.repeat(4000) };
  await attach(ada, id, longest);
  for (const field of ['message', 'output']) {
    const body = { ...longest, [field]: `${longest[field]}x` };
    expect(await outcomeOf(attach(ada, id, body))).toBe('400 malformed');
  }
  const huge = attach(ada, id, { ...longest, output: 'x'.repeat(70_000) });
  expect((await refusalOf(huge)).detail).toBe('The limit for a request body is 64 KiB');
  const row = {
    game_id: id,
    user_id: (await parlour.accounts.named('ada')).id,
    message: '',
    output: '',
  };
  for (const reason of ['timeout', 'refusal'] as const) {
    time.jump(1);
    await parlour.database.write(({ sql }) =>
      saveReport(sql, { ...row, reason, at: time.now() }, 2),
    );
  }
  expect(await reportsOf(ada, id)).toMatchObject([{ reason: 'timeout' }, { reason: 'refusal' }]);
});
