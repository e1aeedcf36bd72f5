import type { Rows, Subjects } from '../../support/access.ts';
import { makeClass } from '../../support/classes.ts';
import { giveRole } from '../../support/users.ts';
import { insertStudent } from '../../../src/store/students.ts';

const list = { text: 'username\nida' };

export const rows: Rows = {
  'GET /classes/:id/list': ['login 404 403 200'],
  'GET /classes/:id/list/add': ['login 303 303 303'],
  'POST /classes/:id/list': ['login 404 403 200', list],
  'POST /classes/:id/list/add': ['login 404 403 303', list],
  'POST /api/classes/:id/list/preview': ['401 404 403 200', list],
  'POST /api/classes/:id/list': ['401 404 403 200', list],
};

/** ada teaches the class, and bob is in it. */
export const subjects: Subjects = async ({ server, ada }) => {
  const { accounts, database } = server.parlour;
  await giveRole(server, 'ada', 'teacher');
  const { id } = await makeClass(server, [], ada);
  const bob = { class_id: id, user_id: (await accounts.named('bob')).id, list_cells: '[]' };
  await database.write(({ sql }) => insertStudent(sql, { ...bob, joined: true, managed: false }));
  return { id };
};
