import { newMember } from '../../../src/accounts/new-user.ts';
import { makeId } from '../../../src/store/ids.ts';
import { insertUser } from '../../../src/store/users.ts';
import type { Rows, Subjects } from '../../support/access.ts';
import { postgres } from '../../support/database.ts';
import { playDrops } from '../../support/games.ts';
import { subjects as tournamentSubjects } from './tournaments.ts';

const api = (answer: number) => `401 403 403 403 admin:${answer}`;
const page = (answer: number) => `login 403 403 403 admin:${answer}`;

export const rows: Rows = {
  'POST /api/admin/claim': ['401 403 403 403 guest:401', { key: 'wrong' }],
  'GET /api/admin/users': [api(200)],
  'PATCH /api/admin/users/:username': [api(200), { role: 'teacher' }],
  'POST /api/admin/users/:username/password': [api(200)],
  'DELETE /api/admin/users/:username': [api(204)],
  'DELETE /api/admin/games/:id': [api(204)],
  'DELETE /api/admin/games/:id/score': [api(204)],
  'POST /api/admin/tournaments/:id/cancel': [api(204)],
  'DELETE /api/admin/tournaments/:id': [api(204)],
  'GET /api/admin/log': [api(200)],
  'GET /api/admin/backup': [api(postgres ? 409 : 200)],

  'GET /admin/claim': ['403 403 403 403 admin:303'],
  'POST /admin/claim': ['403 403 403 403', { key: 'wrong' }],
  'GET /admin': [page(200)],
  'GET /admin/log': [page(200)],
  'GET /admin/users/:id': [page(200)],
  'POST /admin/users/:id': [page(303), { intent: 'suspend' }],
  'GET /admin/games/:id': [page(200)],
  'POST /admin/games/:id': [page(303), { intent: 'void' }],
  'GET /admin/tournaments/:id': [page(200)],
  'POST /admin/tournaments/:id': [page(303), { intent: 'delete' }],
};

export const subjects: Subjects = async (table, url) => {
  const { server, ada, bob } = table;
  if (url.includes('tournaments')) return tournamentSubjects(table, url);
  if (url.includes('games')) {
    const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
    await playDrops(id, [ada, bob], '1212121');
    return { id };
  }
  const username = makeId().toLowerCase();
  const user = { ...newMember(username), passwordHash: null };
  await server.parlour.database.write(({ sql }) => insertUser(sql, user, username));
  return { id: username, username };
};
