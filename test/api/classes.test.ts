import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import type { Class, Roster, Slip } from '../../src/protocol/class.ts';
import type { JoinCode } from '../../src/protocol/join.ts';
import { insertMembers, saveStudents } from '../../src/store/class-lists.ts';
import { insertTeacher } from '../../src/store/classes.ts';
import { setRole } from '../../src/store/users.ts';
import { setAssignment, submit } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { placeFleet } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { terms } from '../support/tournaments.ts';
import { giveRole, PASSWORD, reconnect, signUpAs } from '../support/users.ts';

const DAY = 86_400_000;

/** Calls the routes of one class, as in `of(teacher, id)('GET', 'students')`. */
const of =
  (user: Client, id: string) =>
  <T>(method, path = '', body?: object) =>
    user.call<T>(method, ['classes', id, ...path.split('/').filter(Boolean)], { body });

const studentsOf = async (teacher: Client, id: string) =>
  (await of(teacher, id)<Roster>('GET', 'students')).students;
const logIn = ({ url }: TestServer, username: string, password = PASSWORD) =>
  outcomeOf(new Client({ server: url }).logIn({ username, password }));
const join = (user: Client, code: string, body = {}) =>
  user.call<Class>('POST', ['classes', 'join', code], { body });
const codeOf = async (teacher: Client, id: string) =>
  (await of(teacher, id)<JoinCode>('PUT', 'code')).code;
const exists = async ({ parlour }: TestServer, username: string) =>
  (await outcomeOf(parlour.accounts.named(username))) === 'ok';

test('slips are made once, shown again only to their maker, and never stored in the clear', async () => {
  const server = await startServer();
  const { sql } = server.parlour.database;
  const names = Array.from({ length: 25 }, (_, index) => `pupil${index + 1}`);
  const { id, teacher } = await makeClass(server, names);
  await sql
    .updateTable('users')
    .set({ password_hash: null })
    .where('username', 'in', names)
    .execute();
  const api = of(teacher, id)<{ slips: Slip[] }>;

  const both = await Promise.all([1, 2].map(() => api('POST', 'slips', { which: 'missing' })));
  const { slips } = await api('GET', 'slips');
  expect(both).toEqual([{ slips }, { slips }]);
  expect(slips.map(({ username }) => username)).toEqual(names);
  const [first, second] = slips;
  expect(await logIn(server, first.username, first.password)).toBe('ok');

  const tables = ['slips', 'users', 'credentials'] as const;
  const stored = await Promise.all(
    tables.map((table) => sql.selectFrom(table).selectAll().execute()),
  );
  for (const secret of [first.password, first.token]) {
    expect(JSON.stringify(stored)).not.toContain(secret);
  }
  const elsewhere = new Client({ server: server.url, ...(await teacher.createToken('other')) });
  expect(await of(elsewhere, id)('GET', 'slips')).toEqual({ slips: [] });

  const change = { password: second.password, newPassword: PASSWORD, keepTokens: true };
  await reconnect(second, server.url).call('PUT', ['account', 'password'], { body: change });
  expect((await api('GET', 'slips')).slips).toEqual(slips.toSpliced(1, 1));
  await api('DELETE', 'slips');
  expect(await api('GET', 'slips')).toEqual({ slips: [] });
  expect(await outcomeOf(reconnect(first, server.url).tokens())).toBe('ok');
});

test('a new slip ends the old logins and any game with a secret, and touches nobody else', async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const open = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  const secret = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  await placeFleet(secret.id, ada);

  const { slips } = await of(teacher, id)<{ slips: Slip[] }>('POST', 'students/ADA/slip');
  expect(slips).toMatchObject([{ username: 'ada', realName: 'Real ada' }]);
  expect(await outcomeOf(ada.tokens())).toBe('401 wrong-token');
  expect(await logIn(server, 'ada')).toBe('401 wrong-credentials');
  expect(await logIn(server, 'ada', slips[0].password)).toBe('ok');
  expect((await bob.game(open.id)).status).toBe('playing');
  expect((await bob.game(secret.id)).status).toBe('ended');
});

test('a new slip spares nobody a loss in a tournament or a rated game', async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const api = new TournamentClient(teacher);
  const cup = await api.create({ ...terms, kind: 'battleship' });
  await of(teacher, id)('PUT', `tournaments/${cup.id}`);
  await api.start(cup.id);
  await bob.turns({ wait: 20 });
  const [paired] = await ada.turns({ wait: 20 });
  const clock = { seconds: 600 };
  const rated = await ada.createGame({ kind: 'battleship', opponent: 'bob', rated: true, clock });
  const games = [paired, rated];
  for (const game of games) for (const each of students) await placeFleet(game.id, each);
  await ada.act(rated.id, { type: 'start' });
  for (const each of students) await each.act(rated.id, { type: 'fire', row: 1, column: 1 });

  await of(teacher, id)('POST', 'students/ada/slip');
  for (const game of games) {
    const { outcomes, seat, result } = await bob.game(game.id);
    expect([outcomes[seat], result.reason]).toEqual(['won', 'resignation']);
  }
});

test('a classmate’s guesses do not lock out the holder of a slip', async () => {
  const server = await startServer({ rateLimit: true });
  await makeClass(server, ['ada']);
  for (let guess = 1; guess <= 10; guess++) await logIn(server, 'ada', 'a wrong guess');
  expect(await logIn(server, 'ada', 'a wrong guess')).toBe('429 too-fast');
  expect(await logIn(server, 'ada')).toBe('ok');
});

test('a teacher manages no account but a student’s that the list created', async () => {
  const server = await startServer();
  const { id, teacher } = await makeClass(server, ['rude', 'promoted']);
  const api = of(teacher, id);
  await join(await server.user('own'), await codeOf(teacher, id));
  await giveRole(server, 'promoted', 'teacher');
  await giveRole(server, 'promoted', 'member');

  await api('POST', 'slips', { which: 'all' });
  for (const name of ['own', 'promoted']) {
    expect(await outcomeOf(api('POST', `students/${name}/slip`))).toBe('403 not-managed');
    const renaming = api('PATCH', `students/${name}`, { username: 'other' });
    expect(await outcomeOf(renaming)).toBe('403 not-managed');
    await api('DELETE', `students/${name}`);
  }
  const clash = api('PATCH', 'students/rude', { username: 'OWN', realName: 'Lost' });
  expect(await outcomeOf(clash)).toBe('409 username-taken');
  expect(await api('PATCH', 'students/rude', { username: 'polite' })).toMatchObject({
    username: 'polite',
    realName: 'Real rude',
  });
  await api('DELETE', 'students/polite');
  await server.parlour.removals.sweep();
  expect(await exists(server, 'polite')).toBe(false);
  expect([await logIn(server, 'own'), await logIn(server, 'promoted')]).toEqual(['ok', 'ok']);
});

test('a code signs students up where sign-up is closed, within a limit, until it is closed', async () => {
  const first = await startServer();
  const made = await makeClass(first, []);
  await first.stop();
  const server = await startServer({ database: first.database, signup: 'closed' });
  const { id } = made;
  const teacher = reconnect(made.teacher, server.url);
  const signUp = (code: string, username: string) => {
    const body = { account: { username, password: PASSWORD }, realName: `=Real ${username}` };
    return outcomeOf(join(new Client({ server: server.url }), code, body));
  };

  const code = await codeOf(teacher, id);
  await server.parlour.database.sql.updateTable('classes').set({ sign_ups: 199 }).execute();
  expect(await signUp(code, 'ada')).toBe('ok');
  expect(await signUp(code, 'bob')).toBe('403 signup-closed');
  await of(teacher, id)('DELETE', 'code');
  expect(await signUp(code, 'bob')).toBe('404 unknown-code');
  expect(await signUp(await codeOf(teacher, id), 'bob')).toBe('ok');

  const response = await fetch(`${server.url}/api/classes/${id}/students.csv`, {
    headers: { authorization: `Bearer ${teacher.token}` },
  });
  expect((await response.text()).trim().split('\r\n')).toEqual([
    'Real name,Parlour username,Status,Account',
    "'=Real ada,ada,joined,own",
    "'=Real bob,bob,joined,own",
  ]);
});

test('a guest who signs up by a class’s code keeps their account', async () => {
  const server = await startServer();
  const { id, teacher } = await makeClass(server, []);
  const guest = await signUpAs(server, 'guest');
  const before = await server.parlour.accounts.named('guest');
  await join(guest, await codeOf(teacher, id), {
    account: { username: 'ada', password: PASSWORD },
  });
  expect(await server.parlour.accounts.named('ada')).toMatchObject({
    id: before.id,
    role: 'member',
  });
  expect(await studentsOf(teacher, id)).toMatchObject([{ username: 'ada', managed: false }]);
});

test('an older account is asked, is unseen until it agrees, and may leave', async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const invited = server.parlour.database.sql.updateTable('students');
  await invited
    .set({ joined: false, managed: false })
    .where('real_name', '=', 'Real ada')
    .execute();
  const tournament = await new TournamentClient(teacher).create(terms);

  const { classes } = await ada.call<{ classes: Class[] }>('GET', ['classes']);
  expect(classes).toMatchObject([{ id, standing: 'invited', students: 1 }]);
  expect((await studentsOf(teacher, id))[0]).toMatchObject({ joined: false, activity: null });
  expect(await of(teacher, id)('PUT', `tournaments/${tournament.id}`)).toMatchObject({
    standings: [{ username: 'bob' }],
  });
  await of(ada, id)('PUT', 'enrolment');
  expect((await studentsOf(teacher, id))[0].activity).toMatchObject({ connected: true });

  expect(await outcomeOf(of(bob, id)('DELETE', 'enrolment'))).toBe('403 managed-account');
  const deleting = bob.call('DELETE', ['account'], { body: { password: PASSWORD } });
  expect(await outcomeOf(deleting)).toBe('403 managed-account');
  await of(ada, id)('DELETE', 'enrolment');
  expect(await ada.call('GET', ['classes'])).toEqual({ classes: [] });
  expect((await studentsOf(teacher, id))[0]).toMatchObject({ declined: true, activity: null });
  await join(ada, await codeOf(teacher, id), { realName: 'Real bob' });
  expect((await studentsOf(teacher, id))[0]).toMatchObject({ joined: true, realName: 'Real ada' });

  const headers = { authorization: `Bearer ${bob.token}` };
  for (const path of ['/classes', `/classes/${id}`, `/api/classes/${id}`, '/users/ada']) {
    expect(await (await fetch(server.url + path, { headers })).text()).not.toMatch(/Real |id-ada/);
  }
});

test('an archived class is read but not changed, until it is brought back', async () => {
  const server = await startServer();
  const { id, teacher } = await makeClass(server, ['ada']);
  const api = of(teacher, id);
  const code = await codeOf(teacher, id);
  await api('PATCH', '', { archived: true });

  const changes = [
    api('PATCH', '', { name: 'Other' }),
    api('PUT', 'code'),
    api('PUT', 'teachers/teacher'),
    api('POST', 'slips', { which: 'all' }),
    api('POST', 'students/ada/slip'),
    api('PATCH', 'students/ada', { realName: null }),
    api('DELETE', 'students/ada'),
  ];
  const outcomes = await Promise.all(changes.map(outcomeOf));
  expect(new Set(outcomes)).toEqual(new Set(['409 class-archived']));
  expect(await outcomeOf(join(await server.user('bob'), code))).toBe('404 unknown-code');
  expect(await studentsOf(teacher, id)).toMatchObject([{ realName: 'Real ada' }]);
  expect(await logIn(server, 'ada')).toBe('ok');
  expect(await api('PATCH', '', { name: 'Other', archived: false })).toMatchObject({
    name: 'Other',
    archived: false,
  });
});

test('deleting a class ends its logins at once, and its accounts even after a restart', async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['ada', 'bob', 'cy']);
  const [ada, bob, cy] = students;
  const own = await makeClass(server, [], teacher);
  const other = await makeClass(server, [], await signUpAs(server, 'teacher', 'colleague'));
  await join(bob, await codeOf(teacher, own.id));
  await join(cy, await codeOf(other.teacher, other.id));
  const game = await ada.createGame({ kind: 'connect-four', opponent: 'cy' });

  server.parlour.removals.sweep = () => Promise.resolve();
  await of(teacher, id)('DELETE');
  expect(await outcomeOf(ada.tokens())).toBe('401 wrong-token');
  expect(await logIn(server, 'ada')).toBe('401 wrong-credentials');
  expect(await studentsOf(teacher, own.id)).toMatchObject([{ username: 'bob', managed: true }]);
  expect(await studentsOf(other.teacher, other.id)).toMatchObject([{ managed: false }]);
  await server.stop();

  const next = await startServer({ database: server.database });
  await expect.poll(() => exists(next, 'ada'), { timeout: 10_000 }).toBe(false);
  expect((await reconnect(cy, next.url).game(game.id)).status).toBe('ended');
  const query = { keepAccounts: true };
  await reconnect(teacher, next.url).call('DELETE', ['classes', own.id], { query });
  expect(await logIn(next, 'bob')).toBe('ok');
});

test("deleting a class spares an account that has left marks in another teacher's", async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const other = await makeClass(server, [], await signUpAs(server, 'teacher', 'colleague'));
  const assignment = await setAssignment(other.teacher, other.id);
  for (const student of students) await join(student, await codeOf(other.teacher, other.id));
  await submit(students[0], assignment.id);
  for (const student of students) await of(student, other.id)('DELETE', 'enrolment');

  await of(teacher, id)('DELETE');
  expect([await logIn(server, 'ada'), await logIn(server, 'bob')]).toEqual([
    'ok',
    '401 wrong-credentials',
  ]);
});

test('classes, their teachers and those who join by code are limited', async () => {
  const server = await startServer();
  const { database, classes, accounts } = server.parlour;
  const { id, teacher } = await makeClass(server, []);
  const ids = Array.from({ length: 2019 }, (_, index) => `user${index}`);
  await database.write(async ({ sql }) => {
    const forms = (id: string) => ({ id, username: id, folded: id, look: id, small_look: id });
    await insertMembers(sql, ids.map(forms));
    for (const colleague of ids.splice(0, 19)) {
      await setRole(sql, colleague, 'teacher');
      await insertTeacher(sql, id, colleague);
    }
    const student = { class_id: id, joined: true, managed: false, list_cells: '[]' };
    await saveStudents(
      sql,
      ids.map((user_id) => ({ ...student, user_id })),
    );
  });
  const late = await signUpAs(server, 'teacher', 'late');
  expect(await outcomeOf(of(teacher, id)('PUT', 'teachers/late'))).toBe('409 class-full');
  expect(await outcomeOf(join(late, await codeOf(teacher, id)))).toBe('409 class-full');
  const user = await accounts.named('late');
  await Promise.all(Array.from({ length: 100 }, () => classes.create(user, 'Year 9')));
  expect(await outcomeOf(classes.create(user, 'Year 9'))).toBe('409 too-many-classes');
});

test('a class keeps a teacher, or is deleted after 30 days without one', async () => {
  const server = await startServer();
  const { database, removals } = server.parlour;
  const { id, teacher } = await makeClass(server, ['ada']);
  const colleague = await signUpAs(server, 'teacher', 'colleague');
  const api = of(teacher, id);
  const passDays = async (days: number) => {
    await removals.deleteOrphans();
    const orphans = database.sql.updateTable('classes');
    await orphans.set((eb) => ({ orphaned_at: eb('orphaned_at', '-', days * DAY) })).execute();
    await removals.deleteOrphans();
  };

  expect(await outcomeOf(api('PUT', 'teachers/ada'))).toBe('409 cannot-teach');
  await api('PUT', 'teachers/colleague');
  await api('DELETE', 'teachers/teacher');
  expect(await outcomeOf(api('GET', 'students'))).toBe('404 unknown-class');
  const leaving = of(colleague, id)('DELETE', 'teachers/colleague');
  expect(await outcomeOf(leaving)).toBe('409 last-teacher');

  await giveRole(server, 'colleague', 'member');
  expect(await outcomeOf(studentsOf(colleague, id))).toBe('404 unknown-class');
  await passDays(29);
  await giveRole(server, 'colleague', 'teacher');
  await passDays(31);
  expect(await studentsOf(colleague, id)).toHaveLength(1);

  await server.parlour.lobby.removeUser(await server.parlour.accounts.named('colleague'));
  await passDays(31);
  expect(await database.sql.selectFrom('students').selectAll().execute()).toEqual([]);
  expect(await logIn(server, 'ada')).toBe('ok');
});
