import type { Rows, Subjects } from '../../support/access.ts';

const wrong = { username: 'ada', password: 'not the password' };
const change = { password: wrong.password, newPassword: 'a new password' };

export const rows: Rows = {
  'POST /api/users': ['409 409 409 409', wrong],
  'POST /api/session': ['401 401 401 401', wrong],
  'GET /api/session': ['401 200 200 200 guest:200'],
  'DELETE /api/session': ['204 204 204 204'],
  'POST /api/tokens': ['401 201 201 201', { name: 'laptop' }],
  'GET /api/tokens': ['401 200 200 200'],
  'DELETE /api/tokens/:id': ['401 404 404 204'],
  'PATCH /api/account': ['401 204 204 204', { bot: false }],
  'PUT /api/account/password': ['401 403 403 403', change],
  'GET /api/account/games': ['401 200 200 200'],
  'DELETE /api/account': ['401 403 403 403', { password: wrong.password }],
  'GET /login': ['200 303 303 303'],
  'POST /login': ['401 401 401 401', wrong],
  'POST /logout': ['303 303 303 303 guest:200'],
  'GET /account': ['login 200 200 200'],
  'GET /account/:form': ['login 303 303 303'],
  'POST /account/password': ['login 403 403 403', change],
  'POST /account/tokens': ['login 303 303 303', { name: 'laptop' }],
  'POST /account/revoke_token': ['login 404 404 303', { id: ':id' }],
  'POST /account/bot': ['login 303 303 303'],
  'POST /account/delete': ['login 403 403 403', wrong],
};

/** A token of ada's. */
export const subjects: Subjects = async ({ ada }) => ({
  id: (await ada.createToken('spare')).id,
  form: 'tokens',
});
