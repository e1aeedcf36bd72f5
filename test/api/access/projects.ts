import { makeId } from '../../../src/store/ids.ts';
import { insertStudent } from '../../../src/store/students.ts';
import type { Rows, Subjects } from '../../support/access.ts';
import { makeClass } from '../../support/classes.ts';
import { giveRole } from '../../support/users.ts';

const content = { name: 'Bot', kind: 'battleship', workspace: {} };

export const rows: Rows = {
  'GET /api/projects': ['401 200 200 200'],
  'POST /api/projects': ['401 201 201 201', content],
  'GET /api/projects/:id': ['401 404 200 200'],
  'PUT /api/projects/:id': ['401 404 200 403', { ...content, revision: 1 }],
  'PATCH /api/projects/:id': ['401 404 200 403', { name: 'Better bot' }],
  'DELETE /api/projects/:id': ['401 404 204 403'],
  'POST /api/projects/:id/copy': ['401 404 201 201'],
  'GET /api/projects/:id/file': ['401 404 200 200'],
  'GET /api/account/projects': ['401 200 200 200'],
  'GET /blocks/projects': ['login 200 200 200'],
  'POST /blocks/projects': ['login 404 303 403', { intent: 'delete', id: ':id' }],
  'GET /blocks/projects/upload': ['login 303 303 303'],
  'POST /blocks/projects/upload': ['login 400 400 400'],
};

/** The project is bob's, and ada is his teacher. */
export const subjects: Subjects = async ({ server, ada, bob }) => {
  const { accounts, database } = server.parlour;
  await giveRole(server, 'ada', 'teacher');
  const taught = await makeClass(server, [], ada);
  const student = { class_id: taught.id, user_id: (await accounts.named('bob')).id };
  await database.write(({ sql }) =>
    insertStudent(sql, { ...student, list_cells: '[]', joined: true, managed: false }),
  );
  const id = makeId();
  await bob.call('PUT', ['projects', id], { body: { ...content, revision: 0 } });
  return { id };
};
