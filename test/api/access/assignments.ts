import type { Rows, Subjects } from '../../support/access.ts';
import { enrol, setAssignment, submit, terms } from '../../support/assignments.ts';

const asForm = { ...terms, easy: 'true', levels: '', clock: '60+0', deadline: '2999-01-31T17:00' };

export const rows: Rows = {
  'POST /api/classes/:id/assignments': ['401 404 403 201', { ...terms, name: 'Lab 2' }],
  'GET /api/classes/:id/assignments': ['401 404 200 200'],
  'GET /api/classes/:id/marks': ['401 404 200 200'],
  'GET /api/classes/:id/marks.csv': ['401 404 403 200'],
  'GET /api/assignments/:id': ['401 404 200 200'],
  'PATCH /api/assignments/:id': ['401 404 403 200', { attempts: 5 }],
  'DELETE /api/assignments/:id': ['401 404 403 204'],
  'GET /api/assignments/:id/marks.csv': ['401 404 403 200'],
  'PUT /api/assignments/:id/students/:username': ['401 404 403 204', { extraAttempts: 1 }],
  'POST /api/assignments/:id/attempts': ['401 404 201 403'],
  'GET /api/attempts/:id': ['401 404 200 200'],
  'POST /api/attempts/:id/stop': ['401 404 204 204'],
  'GET /classes/:id/assignments': ['login 404 403 200'],
  'POST /classes/:id/assignments': ['login 404 403 303', { ...asForm, name: 'Lab 2' }],
  'GET /classes/:id/gradebook': ['login 404 403 200'],
  'GET /assignments/:id': ['login 404 200 200'],
  'POST /assignments/:id': ['login 404 403 303', { intent: 'delete' }],
  'GET /attempts/:id': ['login 404 200 200'],
  'POST /attempts/:id/stop': ['login 404 303 303'],
};

/** Ada teaches a class, in which bob has begun an attempt. */
export const subjects: Subjects = async (table, url) => {
  const classId = await enrol(table.server, table.ada, table.bob);
  const { id } = await setAssignment(table.ada, classId);
  const attempt = await submit(table.bob, id);
  const ofAttempt = url.includes('/attempts/') ? attempt.id : id;
  return { id: url.includes('/classes/') ? classId : ofAttempt, username: 'bob' };
};
