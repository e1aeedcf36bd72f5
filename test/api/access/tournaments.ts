import { TournamentClient } from '../../../src/client/tournaments.ts';
import type { Rows, Subjects } from '../../support/access.ts';
import { terms } from '../../support/tournaments.ts';

export const rows: Rows = {
  'POST /api/tournaments': ['401 201 201 201', terms],
  'GET /api/summons': ['401 200 200 200 guest:200'],
  'GET /api/tournaments': ['401 200 200 200'],
  'GET /api/tournaments/:id': ['401 200 200 200'],
  'GET /api/tournaments/:id/entrants': ['401 200 200 200'],
  'POST /api/tournaments/:id/entrants': ['401 403 403 200', { usernames: ['computer-hard'] }],
  'DELETE /api/tournaments/:id/entrants/:username': ['401 403 204 204'],
  'POST /api/tournaments/:id/start': ['401 403 403 200'],
  'POST /api/tournaments/:id/cancel': ['401 403 403 200'],
  'GET /api/tournaments/:id/crosstable': ['401 200 200 200'],
  'GET /api/tournaments/:id/pairings': ['401 200 200 200'],
  'GET /api/tournaments/:id/standings.csv': ['401 200 200 200'],
  'GET /api/tournaments/:id/pairings.csv': ['401 200 200 200'],
  'GET /tournaments': ['login 200 200 200'],
  'POST /tournaments': ['login 400 400 400'],
  'GET /tournaments/:id': ['login 200 200 200'],
  'POST /tournaments/:id': ['login 403 403 303', { intent: 'cancel' }],
};

/** An open tournament: ada organises it, and bob has entered. */
export const subjects: Subjects = async ({ ada }) => {
  const api = new TournamentClient(ada);
  for (const { id, status, organiser } of (await api.list()).tournaments) {
    if (organiser.username === 'ada' && (status === 'open' || status === 'playing'))
      await api.cancel(id);
  }
  const { id } = await api.create(terms);
  await api.add(id, ['bob', 'computer-easy']);
  return { id, username: 'bob' };
};
