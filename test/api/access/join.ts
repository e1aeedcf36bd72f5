import { TournamentClient } from '../../../src/client/tournaments.ts';
import type { Rows, Subjects } from '../../support/access.ts';
import { terms } from '../../support/tournaments.ts';

export const rows: Rows = {
  'POST /api/games/:id/code': ['401 403 403 200'],
  'POST /api/tournaments/:id/code': ['401 403 403 200'],
  'GET /api/join/:code': ['200 200 200 200'],
  'POST /api/join/:code': ['200 200 200 200', { name: 'Sam' }],
  'GET /join': ['200 200 200 200'],
  'GET /join/:code': ['200 200 200 303'],
  'POST /join/:code': ['303 303 303 303', { name: 'Sam' }],
};

export const subjects: Subjects = async ({ ada }, url) => {
  if (url.includes('tournaments'))
    return { id: (await new TournamentClient(ada).create(terms)).id };
  const { id } = await ada.createGame({ kind: 'connect-four' });
  return { id, code: (await ada.call('POST', ['games', id, 'code'])).code };
};
