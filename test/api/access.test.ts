import { expect, test } from 'vitest';
import { startWithRoutes } from '../support/routes.ts';
import { terms } from '../support/tournaments.ts';

const place = { ship: 'submarine', row: 1, column: 1, facing: 'west' };
const wrong = { username: 'ada', password: 'not the password' };
const change = { password: wrong.password, newPassword: 'a new password' };

/**
 * What each route answers someone anonymous, a watcher, a player and the creator, and the body to
 * send. In a tournament the last two are an entrant and the organiser. "login" is a redirect there.
 */
const table: Record<string, [string, object?]> = {
  'GET /healthz': ['200 200 200 200'],
  'GET /metrics': ['200 200 200 200'],
  'GET /api/openapi.json': ['200 200 200 200'],

  'POST /api/users': ['409 409 409 409', wrong],
  'POST /api/session': ['401 401 401 401', wrong],
  'GET /api/session': ['401 200 200 200'],
  'DELETE /api/session': ['204 204 204 204'],
  'POST /api/tokens': ['401 201 201 201', { name: 'laptop' }],
  'GET /api/tokens': ['401 200 200 200'],
  'DELETE /api/tokens/:id': ['401 404 404 204'],
  'PATCH /api/account': ['401 204 204 204', { bot: false }],
  'PUT /api/account/password': ['401 403 403 403', change],
  'GET /api/account/games': ['401 200 200 200'],
  'DELETE /api/account': ['401 403 403 403', { password: wrong.password }],

  'GET /api/kinds': ['200 200 200 200'],
  'POST /api/games': ['401 201 201 201', { kind: 'connect-four' }],
  'GET /api/games': ['401 200 200 200'],
  'GET /api/games/:id': ['401 200 200 200'],
  'DELETE /api/games/:id': ['401 403 403 204'],
  'PUT /api/games/:id/seats/:seat': ['401 409 200 409'],
  'POST /api/games/:id/actions': ['401 403 200 200', { type: 'place', ...place }],
  'GET /api/games/:id/events': ['401 200 200 200'],
  'GET /api/games/:id/review': ['401 200 200 200'],
  'POST /api/games/:id/rematch': ['401 403 200 200'],
  'DELETE /api/games/:id/rematch': ['401 403 204 204'],
  'GET /api/turns': ['401 200 200 200'],
  'GET /api/live': ['401 400 400 400'],
  'PUT /api/seeks/:kind': ['401 200 200 200'],
  'DELETE /api/seeks/:kind': ['401 204 204 204'],

  'GET /api/scores': ['200 200 200 200'],
  'GET /api/leaderboard': ['401 200 200 200'],
  'GET /api/users/:username': ['401 200 200 200'],
  'GET /api/users/:username/ratings/:kind': ['401 200 200 200'],

  'POST /api/battleship/:id/placeShip': ['401 403 200 200', place],
  'POST /api/battleship/:id/start': ['401 403 409 409'],
  'POST /api/battleship/:id/fire': ['401 403 409 409', { row: 1, column: 1 }],
  'POST /api/battleship/:id/reset': ['401 403 200 200'],
  'POST /api/battleship/:id/remainingShips': ['401 200 200 200', { roleID: 'bob' }],
  'POST /api/battleship/:id/activeShips': ['401 200 200 200', { roleID: 'bob' }],
  'POST /api/battleship/:id/allShips': ['401 200 200 200'],
  'POST /api/battleship/:id/shipLength': ['401 200 200 200', { ship: 'submarine' }],
  'GET /api/battleship/:id/messages': ['401 200 200 200'],

  'POST /api/tournaments': ['401 201 201 201', terms],
  'GET /api/summons': ['401 200 200 200'],
  'GET /api/tournaments': ['401 200 200 200'],
  'GET /api/tournaments/:id': ['401 200 200 200'],
  'POST /api/tournaments/:id/entrants': ['401 403 403 200', { usernames: ['computer-hard'] }],
  'DELETE /api/tournaments/:id/entrants/:username': ['401 403 204 204'],
  'POST /api/tournaments/:id/start': ['401 403 403 200'],
  'POST /api/tournaments/:id/cancel': ['401 403 403 200'],
  'GET /api/tournaments/:id/crosstable': ['401 200 200 200'],
  'GET /api/tournaments/:id/pairings': ['401 200 200 200'],
  'GET /api/tournaments/:id/standings.csv': ['401 200 200 200'],
  'GET /api/tournaments/:id/pairings.csv': ['401 200 200 200'],

  'GET /': ['200 200 200 200'],
  'GET /docs': ['200 200 200 200'],
  'GET /login': ['200 303 303 303'],
  'POST /login': ['401 401 401 401', wrong],
  'POST /logout': ['303 303 303 303'],
  'GET /leaderboard': ['login 200 200 200'],
  'GET /users/:username': ['login 200 200 200'],
  'GET /account': ['login 200 200 200'],
  'GET /account/:form': ['login 303 303 303'],
  'POST /account/password': ['login 403 403 403', change],
  'POST /account/tokens': ['login 303 303 303', { name: 'laptop' }],
  'POST /account/revoke_token': ['login 404 404 303', { id: ':id' }],
  'POST /account/bot': ['login 303 303 303'],
  'POST /account/delete': ['login 403 403 403', wrong],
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
  // The second to ask is paired with the first.
  'POST /quick_play': ['login 200 303 200', { kind: 'connect-four' }],
  'POST /cancel_quick_play': ['login 303 303 303', { kind: 'connect-four' }],
  'GET /games/:id': ['login 200 200 200'],
  'POST /games/:id/seats/:seat': ['login 409 303 409'],
  'POST /games/:id/seats/:seat/computer': ['login 403 403 409', { username: 'computer-easy' }],
  'POST /start_game': ['303 303 303 303'],
  'GET /play_game': ['303 303 303 303'],
  'POST /play_game': ['303 303 303 303'],
  'POST /play_game/hint': ['303 303 303 303'],
  'POST /restart_game': ['303 303 303 303'],
  'GET /tournaments': ['login 200 200 200'],
  'POST /tournaments': ['login 400 400 400'],
  'GET /tournaments/:id': ['login 200 200 200'],
  'POST /tournaments/:id': ['login 403 403 303', { intent: 'cancel' }],
};

const isFiles = ({ url }) => /^\/(assets|examples|kinds)/.test(url);

test('every route has a row in the table, and answers each kind of caller as it says', async () => {
  const { server, routes, tokenFor, subjectFor } = await startWithRoutes({ metrics: true });
  const served = routes.filter((route) => !isFiles(route));
  expect(served.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(
    Object.keys(table).sort(),
  );

  const found = {};
  for (const { method, url } of served) {
    const [, body] = table[`${method} ${url}`];
    const answers = [];
    for (const username of [null, 'eve', 'bob', 'ada']) {
      const id = JSON.stringify([url, body]).includes(':id') ? await subjectFor(url) : '';
      const values = { id, seat: '1', kind: 'battleship', username: 'bob', form: 'tokens' };
      const fields = body && JSON.stringify(body).replace(':id', id);
      const response = await fetch(server.url + url.replace(/:(\w+)/g, (_, name) => values[name]), {
        method,
        redirect: 'manual',
        headers: username ? { authorization: `Bearer ${await tokenFor(username)}` } : {},
        body: fields && !url.startsWith('/api') ? new URLSearchParams(JSON.parse(fields)) : fields,
      });
      await response.arrayBuffer();
      answers.push(
        response.headers.get('location')?.startsWith('/login') ? 'login' : response.status,
      );
    }
    found[`${method} ${url}`] = body ? [answers.join(' '), body] : [answers.join(' ')];
  }
  expect(found).toEqual(table);
});
