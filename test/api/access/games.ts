import type { Rows, Subjects } from '../../support/access.ts';

const place = { ship: 'submarine', row: 1, column: 1, facing: 'west' };

export const rows: Rows = {
  'POST /api/games': ['401 201 201 201', { kind: 'connect-four' }],
  'GET /api/games': ['401 200 200 200 guest:200'],
  'GET /api/games/:id': ['401 200 200 200'],
  'DELETE /api/games/:id': ['401 403 403 204'],
  'PUT /api/games/:id/seats/:seat': ['401 409 200 409'],
  'POST /api/games/:id/actions': ['401 403 200 200', { type: 'place', ...place }],
  'GET /api/games/:id/events': ['401 200 200 200'],
  'GET /api/games/:id/review': ['401 200 200 200'],
  'POST /api/games/:id/reports': ['401 403 204 204', { reason: 'crash', message: 'Oops' }],
  'GET /api/games/:id/reports': ['401 200 200 200'],
  'POST /api/games/:id/rematch': ['401 403 200 200'],
  'DELETE /api/games/:id/rematch': ['401 403 204 204'],
  'GET /api/turns': ['401 200 200 200 guest:200'],
  'GET /api/live': ['401 400 400 400 guest:400'],
  'PUT /api/seeks/:kind': ['401 200 200 200'],
  'DELETE /api/seeks/:kind': ['401 204 204 204'],
  'GET /new_game': ['login 303 303 303'],
  'GET /delete_game': ['login 303 303 303'],
  'GET /decline_game': ['login 303 303 303'],
  'GET /play_alone': ['login 303 303 303'],
  'GET /play_computer': ['login 303 303 303'],
  'GET /quick_play': ['login 303 303 303'],
  'POST /new_game': ['login 303 303 303', { kind: 'connect-four' }],
  'POST /play_alone': ['login 303 303 303', { kind: 'treasure-hunt' }],
  'POST /play_computer': ['login 303 303 303', { kind: 'connect-four', opponent: 'computer-easy' }],
  'POST /delete_game': ['login 403 403 303', { id: ':id' }],
  'POST /decline_game': ['login 409 303 409', { id: ':id' }],
  'POST /quick_play': ['login 200 200 200', { kind: ':kind' }],
  'POST /cancel_quick_play': ['login 303 303 303', { kind: 'connect-four' }],
  'GET /games/:id': ['login 200 200 200'],
  'POST /games/:id/seats/:seat': ['login 409 303 409'],
  'POST /games/:id/seats/:seat/computer': ['login 403 403 409', { username: 'computer-easy' }],
  'POST /start_game': ['303 303 303 303'],
  'GET /play_game': ['303 303 303 303'],
  'POST /play_game': ['303 303 303 303'],
  'POST /play_game/hint': ['303 303 303 303'],
  'POST /restart_game': ['303 303 303 303'],
};

export const subjects: Subjects = async ({ server, ada, bob }, url) => {
  // Or the next to ask for a quick game would be paired with the last.
  await server.parlour.database.write(({ sql }) => sql.deleteFrom('seeks').execute());
  const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
  if (/rematch|review/.test(url)) await bob.act(id, { type: 'resign' });
  return { id, seat: '1', kind: 'battleship' };
};
