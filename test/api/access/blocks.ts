import type { Rows, Subjects } from '../../support/access.ts';

export const rows: Rows = {
  'GET /blocks': ['login 200 200 200'],
  'POST /api/by-hand/games': ['401 201 201 201', { kind: 'connect-four' }],
  'GET /api/by-hand/games/:id/events': ['401 403 403 200'],
  'POST /api/by-hand/games/:id/actions': ['401 403 403 200', { type: 'resign' }],
};

export const subjects: Subjects = async ({ ada }) => {
  const body = { kind: 'battleship' };
  return { id: (await ada.call('POST', ['by-hand', 'games'], { body })).id };
};
