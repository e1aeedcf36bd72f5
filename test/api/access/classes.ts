import { TournamentClient } from '../../../src/client/tournaments.ts';
import type { JoinCode } from '../../../src/protocol/join.ts';
import type { Rows, Subjects } from '../../support/access.ts';
import { makeClass } from '../../support/classes.ts';
import { terms } from '../../support/tournaments.ts';
import { giveRole } from '../../support/users.ts';

export const rows: Rows = {
  'GET /api/classes': ['401 200 200 200'],
  'GET /api/classes/:id': ['401 404 200 200'],
  'POST /api/classes': ['401 403 403 201 teacher:201 admin:201', { name: '9B' }],
  'PATCH /api/classes/:id': ['401 404 403 200', { archived: true }],
  'DELETE /api/classes/:id': ['401 404 403 204'],
  'PUT /api/classes/:id/teachers/:username': ['401 404 403 204'],
  'DELETE /api/classes/:id/teachers/:username': ['401 404 403 409'],
  'PUT /api/classes/:id/tournaments/:tournamentId': ['401 404 403 200'],
  'GET /api/classes/:id/students': ['401 404 403 200'],
  'GET /api/classes/:id/students.csv': ['401 404 403 200'],
  'PATCH /api/classes/:id/students/:username': ['401 404 403 200', { realName: 'Ada King' }],
  'DELETE /api/classes/:id/students/:username': ['401 404 403 204'],
  'POST /api/classes/:id/students/:username/slip': ['401 404 403 200'],
  'GET /api/classes/:id/slips': ['401 404 403 200'],
  'POST /api/classes/:id/slips': ['401 404 403 200', { which: 'all' }],
  'DELETE /api/classes/:id/slips': ['401 404 403 204'],
  'PUT /api/classes/:id/code': ['401 404 403 200'],
  'DELETE /api/classes/:id/code': ['401 404 403 204'],
  'POST /api/classes/join/:code': ['401 200 200 200'],
  'PUT /api/classes/:id/enrolment': ['401 404 204 404'],
  'DELETE /api/classes/:id/enrolment': ['401 404 204 404'],

  'GET /classes': ['login 200 200 200'],
  'POST /classes': ['login 403 403 303 teacher:303 admin:303', { name: '9B' }],
  'GET /classes/:id': ['login 404 200 200'],
  'POST /classes/:id': ['login 404 303 404', { intent: 'leave' }],
  'GET /classes/:id/settings': ['login 404 403 200'],
  'POST /classes/:id/settings': ['login 404 403 303', { intent: 'delete', confirmation: 'delete' }],
  'GET /classes/:id/students/:username': ['login 404 403 200'],
  'POST /classes/:id/students/:username': ['login 404 403 303', { intent: 'remove' }],
  'GET /classes/:id/code': ['login 404 403 200'],
  'POST /classes/:id/code': ['login 404 403 303', { intent: 'renew' }],
  'GET /classes/:id/slips': ['login 404 403 200'],
  'POST /classes/:id/slips': ['login 404 403 303', { intent: 'all' }],
  'GET /slip': ['200 200 200 200'],
  'POST /slip': ['401 401 401 401', { username: 'ada', password: 'not the password' }],
};

let made = 0;

/** A class that ada teaches and bob has joined, with one managed student. */
export const subjects: Subjects = async ({ server, ada, bob }, url) => {
  await giveRole(server, 'ada', 'teacher');
  const username = `pupil${(made += 1)}`;
  const { id } = await makeClass(server, [username], ada);
  const { code } = await ada.call<JoinCode>('PUT', ['classes', id, 'code']);
  await bob.call('POST', ['classes', 'join', code]);
  const tournament = url.includes('tournaments') && (await new TournamentClient(ada).create(terms));
  return {
    id,
    code,
    username: url.includes('teachers') ? 'ada' : username,
    tournamentId: tournament ? tournament.id : '',
  };
};
