import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { marksCsv } from '../../src/classes/assignments/csv.ts';
import { sharedSolver } from '../../src/kinds/connect-four/solver/solver.ts';
import { loadKind } from '../../src/loader/load-kind.ts';
import { attemptOf, marksOf, setAssignment, submit } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { emptySqlite, postgres } from '../support/database.ts';
import { byHand, placeFleet } from '../support/games.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { reconnect, signUpAs, type TestUser } from '../support/users.ts';

const hunts = { kind: 'treasure-hunt', levels: [], gamesPerSeat: 3 };

async function setUp(changes: object = {}) {
  const time = new ManualTime();
  const server = await startServer({ time });
  const { id: classId, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const { id } = await setAssignment(teacher, classId, changes);
  const look = async (attemptId: string) => {
    await server.parlour.examiner.advance(attemptId);
    return attemptOf(teacher, attemptId);
  };
  return { time, server, classId, teacher, ada: students[0], bob: students[1], id, look };
}

const nextGame = async (student: TestUser) => (await student.turns({ wait: 20 }))[0];
const resignNext = async (student: TestUser) =>
  student.act((await nextGame(student)).id, { type: 'resign' });

async function download({ server, token }: TestUser, path: string) {
  const headers = { authorization: `Bearer ${token}` };
  return Buffer.from(
    await (await fetch(`${server}/api/${path}`, { headers })).arrayBuffer(),
  ).toString();
}

test('an attempt is played from each seat, and only its student and teacher learn its mark', async () => {
  const { server, classId, teacher, ada, bob, id, look } = await setUp({ name: '=Lab' });
  const attempts = await Promise.all([submit(ada, id), submit(ada, id)]);
  expect(attempts[1].id).toBe(attempts[0].id);

  const first = await nextGame(ada);
  expect(first).toMatchObject({ seat: 0, binding: true, attemptId: attempts[0].id });
  const browser = await byHand(ada);
  expect(await outcomeOf(browser.act(first.id, { type: 'drop', column: 4 }))).toBe(
    '409 attempt-game',
  );
  expect(await outcomeOf(ada.deleteGame(first.id))).toBe('403 not-creator');
  for (let game = first; game.id === first.id; game = await nextGame(ada)) {
    await ada.act(game.id, { type: 'drop', column: sharedSolver().bestMove(game.view).column });
  }
  expect(await outcomeOf(ada.rematch(first.id))).toBe('409 attempt-game');
  await resignNext(ada);

  const levels = [{ level: 'easy', won: 1, drawn: 0, lost: 1, mark: 50 }];
  const games = [
    { seat: 0, outcome: 'won', reason: 'play' },
    { seat: 1, outcome: 'lost', reason: 'resignation', turns: 1 },
  ];
  expect(await look(attempts[0].id)).toMatchObject({ status: 'ended', mark: 50, levels, games });
  expect((await submit(ada, id, { number: 1 })).id).toBe(attempts[0].id);

  const worse = await submit(ada, id);
  await nextGame(ada);
  await ada.call('POST', ['attempts', worse.id, 'stop']);
  await expect.poll(() => look(worse.id)).toMatchObject({ status: 'stopped', mark: 0, played: 1 });
  expect(await outcomeOf(submit(ada, id))).toBe('409 no-attempts-left');

  expect((await marksOf(teacher, id)).students).toMatchObject([
    { realName: 'Real ada', mark: 50, levels, attemptsLeft: 0 },
    { realName: 'Real bob', mark: null, attemptsLeft: 2 },
  ]);
  expect(await download(teacher, `classes/${classId}/marks.csv`)).toBe(
    "\uFEFFID,'=Lab\r\nid-ada,50\r\nid-bob,\r\n",
  );
  const own = [{ username: 'bob', realName: null }];
  expect((await marksOf(bob, id)).students).toMatchObject(own);
  expect(await bob.call('GET', ['classes', classId, 'marks'])).toMatchObject({ students: own });
  expect(await outcomeOf(attemptOf(bob, worse.id))).toBe('404 unknown-attempt');
  for (const user of [undefined, 'ada', 'computer-easy']) {
    expect((await bob.games({ user })).games).toEqual([]);
  }
  expect({ ...(await bob.user('ada')), username: 'bob' }).toEqual(await bob.user('bob'));

  await server.parlour.database.write(({ sql }) =>
    sql.updateTable('students').set({ joined: false }).execute(),
  );
  const afterLeaving = [{ username: 'ada', mark: 50, connected: false }];
  expect((await marksOf(teacher, id)).students).toMatchObject(afterLeaving);
});

test('a program that goes loses one game on time, is waited for, and in the end is not', async () => {
  const { time, ada, id, look } = await setUp(hunts);
  expect(await outcomeOf(submit(await byHand(ada), id))).toBe('409 not-connected');
  // A token that only submits, or looks at marks, is no program.
  expect((await marksOf(ada, id)).students).toMatchObject([{ connected: false }]);
  const bare = ada.call('POST', ['assignments', id, 'attempts'], { body: {} });
  expect(await outcomeOf(bare)).toBe('409 not-connected');
  const attempt = await submit(ada, id);
  const cave = await nextGame(ada);
  expect(await outcomeOf(ada.act(cave.id, { type: 'hint' }))).toBe('409 attempt-game');

  await time.pass(120_000);
  const lost = { outcome: 'lost', reason: 'timeout' };
  expect(await look(attempt.id)).toMatchObject({ status: 'waiting', games: [lost] });
  await ada.turns();
  expect(await look(attempt.id)).toMatchObject({ status: 'playing', played: 1 });
  await time.pass(600_000);
  expect(await look(attempt.id)).toMatchObject({ status: 'waiting', played: 2 });
  await time.pass(90_000);
  expect(await look(attempt.id)).toMatchObject({ status: 'disconnected', games: [lost, lost] });
});

test('restarts, and a second node, neither drop nor double a game', async () => {
  const { time, server, teacher, ada, id } = await setUp({ ...hunts, gamesPerSeat: 6 });
  const { database } = server;
  const other = postgres ? reconnect(ada, (await startServer({ time, database })).url) : ada;
  const [attempt, twin] = await Promise.all([submit(ada, id), submit(other, id)]);
  expect(twin.id).toBe(attempt.id);
  await resignNext(other);
  await nextGame(ada);
  await server.stop();

  // A server that dies just after a game's end has told nobody of it.
  const deaf = await startServer({ time, database });
  deaf.parlour.examiner.advance = async () => undefined;
  await resignNext(reconnect(ada, deaf.url));
  await deaf.stop();

  const { url } = await startServer({ time, database });
  const back = reconnect(ada, url);
  await back.turns();
  await time.pass(1000);
  for (let game = 3; game <= 6; game++) await resignNext(game % 2 || !postgres ? back : other);
  const look = () => attemptOf(reconnect(teacher, url), attempt.id);
  await expect.poll(look).toMatchObject({ status: 'ended', played: 6, games: { length: 6 } });
});

test('the deadline binds Submit, but not an attempt in play or one that was granted', async () => {
  const deadline = '2026-01-05T10:30:30+01:00';
  const { time, server, classId, teacher, ada, bob, id, look } = await setUp({
    ...hunts,
    deadline,
  });
  const attempt = await submit(ada, id);
  const another = await setAssignment(teacher, classId, { name: 'Lab 2' });
  expect(await outcomeOf(submit(ada, another.id))).toBe('409 attempt-in-progress');
  await time.pass(31_000);
  for (let game = 1; game <= 3; game++) await resignNext(ada);
  expect(await look(attempt.id)).toMatchObject({ status: 'ended', played: 3 });
  expect(await outcomeOf(submit(ada, id))).toBe('409 past-deadline');

  const body = { extraAttempts: 1 };
  const grant = () => teacher.call('PUT', ['assignments', id, 'students', 'ADA'], { body });
  await Promise.all([grant(), grant()]);
  expect(await outcomeOf(submit(bob, id))).toBe('409 past-deadline');
  const granted = await submit(ada, id);
  // Only the server can abort a game, so the attempt is given back.
  await server.parlour.referee.abort((await nextGame(ada)).id);
  expect(await look(granted.id)).toMatchObject({ status: 'failed' });
  const left = async () => (await marksOf(teacher, id)).students.map((each) => each.attemptsLeft);
  expect(await left()).toEqual([1, 0]);
  const later = { deadline: '2030-01-01T00:00:00Z' };
  await teacher.call('PATCH', ['assignments', id], { body: later });
  expect(await left()).toEqual([2, 2]);

  await submit(ada, id);
  const orphan = await nextGame(ada);
  await teacher.call('DELETE', ['assignments', id]);
  await ada.act(orphan.id, { type: 'resign' });
  await time.pass(1000);
  expect(await ada.turns()).toEqual([]);

  await server.parlour.database.write(({ sql }) =>
    sql.updateTable('classes').set({ archived: true }).execute(),
  );
  expect(await outcomeOf(submit(ada, another.id))).toBe('409 class-archived');
});

test("an attempt's game leads its student's turns, and no admin voids it", async () => {
  const { server, ada, bob, id, look } = await setUp();
  const challenge = await bob.createGame({ kind: 'connect-four', opponent: 'ada', seat: 1 });
  const [game] = (await look((await submit(ada, id)).id)).games;
  expect((await ada.turns()).map((turn) => turn.id)).toEqual([game.id, challenge.id]);
  const voiding = (await signUpAs(server, 'admin')).call('DELETE', ['admin', 'games', game.id]);
  expect(await outcomeOf(voiding)).toBe('409 attempt-game');
});

test('a new slip loses a game with secrets, and a restored backup deals it again', async () => {
  const { server, classId, teacher, ada, id, look } = await setUp({ kind: 'battleship' });
  const attempt = await submit(ada, id);
  const game = await nextGame(ada);
  await placeFleet(game.id, ada);
  if (!postgres) {
    const { token } = await signUpAs(server, 'admin');
    const headers = { authorization: `Bearer ${token}` };
    const backup = await fetch(`${server.url}/api/admin/backup`, { headers });
    const database = emptySqlite();
    writeFileSync(join(database.data, 'parlour.db'), Buffer.from(await backup.arrayBuffer()));
    const restored = reconnect(ada, (await startServer({ database })).url);
    const again = await nextGame(restored);
    expect(again.id).not.toBe(game.id);
    const games = [{ id: again.id }];
    expect(await attemptOf(restored, attempt.id)).toMatchObject({ played: 0, games });
  }
  await teacher.call('POST', ['classes', classId, 'students', 'ada', 'slip']);
  const { status, played, games } = await look(attempt.id);
  expect([status, played]).toEqual(['playing', 1]);
  expect(games[0]).toMatchObject({ id: game.id, outcome: 'lost', reason: 'resignation' });
});

test('terms that make no sense are refused by name, and Battleship cannot be reset', async () => {
  const { classId, teacher, ada, id } = await setUp({ kind: 'battleship' });
  const faults = [
    [{ name: ' Lab 1 ' }, /^name must differ/],
    [{ levels: [] }, /^levels must include/],
    [{ levels: ['weak'] }, /^levels must be a list/],
    [{ kind: 'treasure-hunt' }, /^levels must be left out/],
    [{ gamesPerSeat: 101 }, /202 games .* limit is 200/],
    [{ deadline: '2020-01-01T00:00:00Z' }, /^deadline must be in the future/],
    [{ deadline: '2030-01-01T12:00' }, /^deadline must be .* with its zone/],
    [{ deadline: '2030-06-30T23:59:60Z' }, /^deadline must be/],
    [{ options: { columns: 99 } }, /^options.columns/],
  ] as const;
  for (const [changes, detail] of faults) {
    expect((await refusalOf(setAssignment(teacher, classId, changes))).detail).toMatch(detail);
  }
  await submit(ada, id);
  const reset = ada.call('POST', ['battleship', (await nextGame(ada)).id, 'reset']);
  expect(await outcomeOf(reset)).toBe('409 attempt-game');
});

test('marks go back under the ids of the list, as its school system wants them', async () => {
  const student = (username: string, cells: object, ...marks: (number | null)[]) => {
    const listCells = Object.entries(cells).map(([heading, value]) => ({ heading, value }));
    return { username, listCells, marks };
  };
  const text = async (...students: ReturnType<typeof student>[]) => {
    let whole = '';
    for await (const piece of marksCsv(['Lab'], students)) whole += piece;
    return whole.slice(1).trim().split('\r\n');
  };
  const canvas = student('treyes', { Student: 'Reyes, Tomás', '@ID': '00502' }, 12.5);
  expect(await text(canvas)).toEqual(["Student,'@ID,Lab", '"Reyes, Tomás",00502,12.5']);
  const brightspace = student('mo', { OrgDefinedId: '#007', 'End-of-Line Indicator': '#' }, 0);
  expect(await text(brightspace, student('-by-code', {}, null))).toEqual([
    'OrgDefinedId,Parlour username,Lab Points Grade,End-of-Line Indicator',
    '#007,mo,0,#',
    ",'-by-code,,#",
  ]);
});

test('a program that is only practising is not connected for an assignment', async () => {
  const { ada, id } = await setUp();
  const editor = await byHand(ada);
  const practice = await editor.createGame({ kind: 'connect-four', opponent: 'computer-easy' });
  await editor.call('GET', ['games', practice.id], { query: { program: true } });
  expect((await marksOf(editor, id)).students).toMatchObject([{ connected: false }]);
  const submitting = editor.call('POST', ['assignments', id, 'attempts'], { body: {} });
  expect(await outcomeOf(submitting)).toBe('409 not-connected');

  await editor.call('GET', ['turns'], { query: { program: true, kind: 'connect-four' } });
  expect((await marksOf(editor, id)).students).toMatchObject([{ connected: true }]);
});

test('an attempt that is stopped at a table of three is used up', async () => {
  const dice = await loadKind(resolve('examples/liars-dice/index.ts'));
  const kinds = [{ ...dice, seats: { min: 3, max: 6 } }];
  const server = await startServer({ kinds, time: new ManualTime() });
  const { id: classId, teacher, students } = await makeClass(server, ['ada']);
  const [ada] = students;
  const { id } = await setAssignment(teacher, classId, { kind: 'liars-dice', attempts: 1 });
  const attempt = await submit(ada, id);
  await nextGame(ada);
  await ada.call('POST', ['attempts', attempt.id, 'stop']);
  const look = async () => {
    await server.parlour.examiner.advance(attempt.id);
    return attemptOf(teacher, attempt.id);
  };
  await expect.poll(look).toMatchObject({ status: 'stopped', played: 1 });
  expect(await outcomeOf(submit(ada, id))).toBe('409 no-attempts-left');
});
