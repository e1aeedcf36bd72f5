import type { Rows, Subjects } from '../../support/access.ts';

export const rows: Rows = {
  'GET /healthz': ['200 200 200 200'],
  'GET /metrics': ['200 200 200 200'],
  'GET /api/openapi.json': ['200 200 200 200'],
  'GET /api/kinds': ['200 200 200 200'],
  'GET /api/scores': ['200 200 200 200'],
  'GET /api/leaderboard': ['401 200 200 200'],
  'GET /api/users/:username': ['401 200 200 200'],
  'GET /api/users/:username/ratings/:kind': ['401 200 200 200'],
  'GET /': ['200 200 200 200'],
  'GET /docs': ['200 200 200 200'],
  'GET /blocks/snap.xml': ['200 200 200 200'],
  'GET /leaderboard': ['login 200 200 200'],
  'GET /users/:username': ['login 200 200 200'],
};

export const subjects: Subjects = async () => ({ username: 'bob', kind: 'battleship' });
