import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { insertMembers, saveStudents } from '../../src/store/class-lists.ts';
import { listStudents, updateStudent } from '../../src/store/students.ts';
import { makeClass } from '../support/classes.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { signUpAs } from '../support/users.ts';
import { sheetRow, workbook } from '../support/workbooks.ts';

const LIST = 'Name,Student ID,Email\nIda Quist,007,ida.q@x.example\nRui Sá,008,rui@x.example\n';
const NAMES = 'First name,Last name,Email\nIda,Quist,ida.q@x.example\nRui,Sá,rui@x.example';

async function startClass(given?) {
  const server = given?.server ?? (await startServer());
  const { id, teacher } = await makeClass(server, [], given?.teacher);
  const { database } = server.parlour;
  const post = (path: string[], body) => teacher.call('POST', ['classes', id, ...path], { body });
  const summary = ({ rows }) => rows.map(({ status, username }) => `${status} ${username}`);
  return {
    ...{ server, database, id, teacher },
    preview: (text: string, more = {}) => post(['list', 'preview'], { text, ...more }),
    add: async (text?: string, more = {}) => summary(await post(['list'], { text, ...more })),
    slips: async () => (await teacher.call('GET', ['classes', id, 'slips'])).slips,
    students: async () =>
      (await listStudents(database.sql, id)).map(
        ({ username, realName, joined, managed }) =>
          `${username}: ${realName}${joined ? ', joined' : ''}${managed ? ', managed' : ''}`,
      ),
  };
}

test('a list makes accounts once, and later just its latecomer', async () => {
  const { server, database, preview, add, slips, students } = await startClass();
  const { fingerprint, layout } = await preview(LIST);
  expect(layout).toEqual({ headingRow: 1, login: 3, name: 1, lastName: 0, id: 2, role: 0 });
  expect(await students()).toEqual([]);

  const answers = await Promise.all([add(LIST, { fingerprint }), add(LIST, { fingerprint })]);
  expect(answers.flat().sort()).toEqual(['known ida.q', 'known rui', 'new ida.q', 'new rui']);
  const printed = await slips();
  const [{ username, password }] = printed;
  await new Client({ server: server.url }).logIn({ username, password });

  await database.write(({ sql }) =>
    sql
      .updateTable('users')
      .set({ username: 'R2', folded: 'r2' })
      .where('folded', '=', 'rui')
      .execute(),
  );
  const later = `${LIST.replace('ida.q@', 'ida.berg@')}Zed Ray,009,zed@x.example`;
  expect(await add(later)).toEqual(['known ida.q', 'known R2', 'new zed']);
  expect((await slips()).slice(0, 2)).toEqual([printed[0], { ...printed[1], username: 'R2' }]);

  expect(await add('username\nzed')).toEqual(['known zed']);
  const stored = await database.sql.selectFrom('students').select('list_cells').execute();
  expect(stored.map(({ list_cells }) => list_cells[1].value).sort()).toEqual(['007', '008', '009']);
});

test.each([
  ['first', [LIST, NAMES]],
  ['last', [NAMES, 'Email,Student ID\nida.q@x.example,007\nrui@x.example,008']],
])('school ids are kept when the list that has them comes %s', async (_when, lists) => {
  const { database, id, add } = await startClass();
  for (const list of lists) await add(list);
  const ids = (await listStudents(database.sql, id)).map(
    ({ listCells }) => listCells.find(({ heading }) => heading === 'Student ID')?.value,
  );
  expect(ids).toEqual(['007', '008']);
});

test("a student of last term's class gets a new slip in this term's", async () => {
  const last = await startClass();
  await last.add(LIST);
  await last.teacher.call('PATCH', ['classes', last.id], { body: { archived: true } });
  const { server, id, teacher, add, slips } = await startClass(last);
  await add(LIST);
  expect(await slips()).toEqual([]);
  await teacher.call('POST', ['classes', id, 'students', 'rui', 'slip']);
  const [{ username, password }] = await slips();
  const session = await new Client({ server: server.url }).logIn({ username, password });
  expect(session).toMatchObject({ username: 'rui' });
});

test('a bare login that another class has too is put to the teacher', async () => {
  const first = await startClass();
  await first.add('Name,Student ID,Username\nSam,1,sam\nIda,,ida@x.example\nRui,3,rui');
  const { preview, add } = await startClass(first);
  const list = 'Name,Student ID,Username\nSam Jones,2,sam\nIda,,ida@x.example\nRui,3,rui';
  expect((await preview(list)).rows.map(({ check }) => check)).toEqual([true, false, false]);
  const added = await add(list, { usernames: { 2: 'sam.j' } });
  expect(added).toEqual(['new sam.j', 'existing ida', 'existing rui']);
});

test("a colleague who is taken off a class keeps no hold on its list's accounts", async () => {
  const { server, id, teacher, add } = await startClass();
  await add(LIST);
  const colleague = await signUpAs(server, 'teacher', 'colleague');
  await teacher.call('PUT', ['classes', id, 'teachers', 'colleague']);
  const own = await startClass({ server, teacher: colleague });
  await own.add(LIST);
  await teacher.call('DELETE', ['classes', id, 'teachers', 'colleague']);
  const slip = colleague.call('POST', ['classes', own.id, 'students', 'rui', 'slip']);
  expect(await outcomeOf(slip)).toBe('403 not-managed');
});

test('an account in two classes is known by what either list said', async () => {
  const lists = ['Email\nrude@x.example', 'Username\npolite'];
  const first = await startClass();
  const rename = (from: string, username: string) =>
    first.teacher.call('PATCH', ['classes', first.id, 'students', from], { body: { username } });
  await first.add(lists[0]);
  await rename('rude', 'polite');
  await (await startClass(first)).add(lists[1]);
  await rename('polite', 'kind');
  const { preview } = await startClass(first);
  for (const list of lists) {
    expect((await preview(list)).rows).toMatchObject([{ status: 'existing', username: 'kind' }]);
  }
});

test("last term's student is managed though they came by the code before the list", async () => {
  const last = await startClass();
  await last.add(LIST);
  const [, { token }] = await last.slips();
  const { server, id, teacher, add, students } = await startClass(last);
  const { code } = await teacher.call('PUT', ['classes', id, 'code']);
  const rui = new Client({ server: server.url, token });
  await rui.call('POST', ['classes', 'join', code], { body: {} });
  await add(LIST);
  expect(await students()).toContain('rui: Rui Sá, joined, managed');
});

test('what is ambiguous creates nothing, until the teacher has settled it', async () => {
  const { server, add, students } = await startClass();
  await server.user('Paul');
  await add(LIST);
  const rows = ['Al,1,al@x.example', 'Alf,2,al@y.example', 'P,3,PauI@x.example', 'Bo,4,'];
  const text = ['Name,Student ID,Email', ...rows, 'Rui Paz,5,rui@y.example'].join('\n');
  const { code, detail } = await refusalOf(add(text));
  expect([code, ...detail.split('\n').slice(1)]).toEqual([
    'list-unclear',
    '  Row 3, "al": Row 2 has the same username',
    expect.stringMatching(/Row 4, "PauI": .* looks like "Paul"/),
    '  Row 5: The row has no username',
    expect.stringContaining('Row 6, "rui": An earlier list had Rui Sá as "rui"'),
  ]);
  expect(await students()).toHaveLength(2);

  const skip = [4];
  const settled = ['al', 'alf', 'PauI', 'bo', 'rui.p'];
  const as = (status) => settled.map((name) => `${name === 'PauI' ? 'skipped' : status} ${name}`);
  expect(await add(text, { skip, usernames: { 3: 'alf', 5: 'bo', 6: 'rui.p' } })).toEqual(
    as('new'),
  );
  expect(await add(text, { skip })).toEqual(as('known'));
});

test('a list takes over no account, and a namesake can be put right', async () => {
  const { server, database, id, teacher, preview, add, slips, students } = await startClass();
  const { fingerprint } = await preview(LIST);
  const squatter = await server.user('rui');
  expect(await outcomeOf(add(LIST, { fingerprint }))).toBe('409 list-changed');

  expect(await add(LIST)).toEqual(['new ida.q', 'existing rui']);
  expect(await students()).toEqual(['ida.q: Ida Quist, joined, managed', 'rui: Rui Sá']);
  expect((await slips()).map(({ username }) => username)).toEqual(['ida.q']);
  expect(await squatter.session()).toMatchObject({ username: 'rui' });

  const rui = await server.parlour.accounts.named('rui');
  await database.write(({ sql }) => updateStudent(sql, id, rui.id, { joined: true }));
  expect((await preview(LIST)).rows.map(({ check }) => check)).toEqual([false, true]);
  expect(await add(LIST, { usernames: { 3: 'rui.sa' } })).toEqual(['known ida.q', 'new rui.sa']);
  expect((await students()).slice(1)).toEqual([
    'rui: null, joined',
    'rui.sa: Rui Sá, joined, managed',
  ]);

  const second = await startClass({ server, teacher });
  await second.add(LIST);
  expect(await second.students()).toEqual([
    'ida.q: Ida Quist, joined, managed',
    'rui.sa: Rui Sá, joined, managed',
  ]);

  const colleague = await server.user('colleague');
  await database.write(({ sql }) =>
    sql.updateTable('users').set({ role: 'teacher' }).where('folded', '=', 'colleague').execute(),
  );
  const third = await startClass({ server, teacher: colleague });
  await third.add(`${LIST}Me,1,colleague@x.example`, { skip: [3] });
  expect(await third.students()).toEqual(['ida.q: Ida Quist']);
});

test('a login that is a student number stays out of the username', async () => {
  const { preview, add, slips } = await startClass();
  const numbers = 'Student ID,Login\n501,501\n7,s2031177@x.example\nida2009,ida.q\n';
  const { fingerprint } = await preview(numbers);
  const made = await add(numbers, { fingerprint });
  const alias = expect.stringMatching(/^new student-\w{6}$/);
  expect(made).toEqual([alias, alias, 'new ida.q']);
  const names = async () => (await slips()).map(({ realName }) => realName);
  expect(await names()).toEqual(['501', null, 's2031177']);

  const known = made[1].replace('new', 'known');
  expect(await add('Name,Login\nRui Sá,S2031177@x.example')).toEqual([known]);
  expect(await add('Login\ns2031177@x.example')).toEqual([known]);
  expect(await names()).toEqual(['501', null, 'Rui Sá']);
  expect(await add('Student ID,Login\nAB1234,ab1234@x.example')).toEqual([alias]);
});

test('a list that is too large is refused, and the server lives on', async () => {
  const { add, students } = await startClass();
  const endless = workbook(sheetRow(1, ['username']) + sheetRow(2_000_000_000, ['ada']));
  for (const [limit, body] of [
    ['2 MB', { text: 'x'.repeat(2 * 2 ** 20 + 1) }],
    ['2 MB', { text: 'x'.repeat(4 * 2 ** 20) }],
    ['256 MB', { file: endless.toString('base64') }],
  ]) {
    const refusal = await refusalOf(add(undefined, body));
    expect(refusal).toMatchObject({ code: 'too-large', detail: expect.stringContaining(limit) });
  }
  const file = workbook(sheetRow(1, ['username']) + sheetRow(2, [7])).toString('base64');
  await add(undefined, { file });
  expect(await students()).toEqual([expect.stringContaining(': 00007, joined')]);
});

test('a class and a teacher have only so many accounts', async () => {
  const full = await startClass();
  const other = await startClass(full);
  const fill = (class_id: string, count: number, prefix: string) =>
    full.database.write(async ({ sql }) => {
      const ids = Array.from({ length: count }, (_, index) => `${prefix}${index}`);
      await insertMembers(
        sql,
        ids.map((id) => ({ id, username: id, folded: id, look: id, small_look: id })),
      );
      const student = { class_id, joined: true, managed: true, list_cells: '[]' };
      await saveStudents(
        sql,
        ids.map((user_id) => ({ ...student, user_id })),
      );
    });
  await fill(full.id, 1999, 'a');
  expect(await outcomeOf(full.add(LIST))).toBe('409 class-full');
  await fill((await startClass(full)).id, 2000, 'b');
  await fill(other.id, 1000, 'c');
  expect(await outcomeOf(other.add(LIST))).toBe('409 too-many-accounts');
  expect(await other.add(LIST, { skip: [2] })).toEqual(['skipped ida.q', 'new rui']);
});
