import type { Rows, Subjects } from '../../support/access.ts';

const place = { ship: 'submarine', row: 1, column: 1, facing: 'west' };

export const rows: Rows = {
  'POST /api/battleship/:id/placeShip': ['401 403 200 200', place],
  'POST /api/battleship/:id/start': ['401 403 409 409'],
  'POST /api/battleship/:id/fire': ['401 403 409 409', { row: 1, column: 1 }],
  'POST /api/battleship/:id/reset': ['401 403 200 200'],
  'POST /api/battleship/:id/remainingShips': ['401 200 200 200', { roleID: 'bob' }],
  'POST /api/battleship/:id/activeShips': ['401 200 200 200', { roleID: 'bob' }],
  'POST /api/battleship/:id/allShips': ['401 200 200 200'],
  'POST /api/battleship/:id/shipLength': ['401 200 200 200', { ship: 'submarine' }],
  'GET /api/battleship/:id/messages': ['401 200 200 200'],
};

export const subjects: Subjects = async ({ ada }) => ({
  id: (await ada.createGame({ kind: 'battleship', opponent: 'bob' })).id,
});
