import type { Assignment, Attempt, Marks, NewAssignment } from '../../src/protocol/assignment.ts';
import { insertStudent } from '../../src/store/students.ts';
import { makeClass } from './classes.ts';
import type { TestServer } from './server.ts';
import { giveRole, type TestUser } from './users.ts';

export const terms = {
  name: 'Lab 1',
  kind: 'connect-four',
  levels: ['easy'],
  gamesPerSeat: 1,
  clock: { seconds: 60 },
  deadline: '2999-01-31T17:00:00Z',
  attempts: 2,
} satisfies NewAssignment;

export function setAssignment(teacher: TestUser, classId: string, changes: object = {}) {
  const body = { ...terms, ...changes };
  return teacher.call<Assignment>('POST', ['classes', classId, 'assignments'], { body });
}

/** Asks for turns first, which is how a program shows that it is connected. */
export async function submit(student: TestUser, id: string, body = {}) {
  await student.turns();
  return student.call<Attempt>('POST', ['assignments', id, 'attempts'], { body });
}

export const attemptOf = (user: TestUser, id: string) =>
  user.call<Attempt>('GET', ['attempts', id]);
export const marksOf = (user: TestUser, id: string) => user.call<Marks>('GET', ['assignments', id]);

/** Makes two users who exist the teacher and the student of the server's only class. */
export async function enrol(server: TestServer, teacher: TestUser, student: TestUser) {
  const { accounts, database } = server.parlour;
  await giveRole(server, teacher.username, 'teacher');
  await database.write(({ sql }) => sql.deleteFrom('classes').execute());
  const { id } = await makeClass(server, [], teacher);
  const user_id = (await accounts.named(student.username)).id;
  const row = { class_id: id, user_id, joined: true, managed: false, list_cells: '[]' };
  await database.write(({ sql }) => insertStudent(sql, row));
  return id;
}
