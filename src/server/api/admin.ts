import type { Readable } from 'node:stream';
import { Type } from 'typebox';
import { checkRole } from '../../accounts/roles.ts';
import { Session } from '../../protocol/account.ts';
import {
  AdminClaim,
  LogFilter,
  LogPage,
  ManagedUser,
  PasswordReset,
  UserChange,
  UserFilter,
  UserPage,
} from '../../protocol/admin.ts';
import { ById, NoContent } from '../../protocol/common.ts';
import { logIn, userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Admin'];
const ByUsername = Type.Object({ username: Type.String() });
const done = { 204: NoContent };
const SqliteFile = Type.Unsafe<Readable>(
  Type.String({ contentMediaType: 'application/vnd.sqlite3' }),
);

export function adminRoutes(app: App, parlour: Parlour): void {
  claimRoute(app, parlour);
  forAdmins(app, (scope) => {
    userRoutes(scope, parlour);
    moderationRoutes(scope, parlour);
    serverRoutes(scope, parlour);
  });
}

/** Adds routes that refuse everyone else before they read anything. */
export function forAdmins(app: App, addRoutes: (scope: App) => void): void {
  app.register((scope: App, _options, ready) => {
    scope.addHook('onRequest', (request, _reply, next) => {
      checkRole(userOf(request), 'admin');
      next();
    });
    addRoutes(scope);
    ready();
  });
}

function claimRoute(app: App, parlour: Parlour): void {
  const { firstAdmin } = parlour.admin;
  const schema = {
    tags,
    operationId: 'claimAdmin',
    summary: 'Become the first admin: as the caller or, with `signUp`, as a new user',
    body: AdminClaim,
    response: { 200: Session },
  };
  app.post('/admin/claim', { config: { anonymous: true }, schema }, async (request, reply) => {
    const { key, signUp } = request.body;
    if (!signUp) {
      await firstAdmin.claim(key, userOf(request));
      return { username: userOf(request).username };
    }
    const user = await firstAdmin.signUp(key, signUp);
    await logIn(parlour, reply, user);
    return { username: user.username };
  });
}

function userRoutes(app: App, { admin: { people } }: Parlour): void {
  app.get(
    '/admin/users',
    {
      schema: {
        tags,
        operationId: 'findUsers',
        summary: 'Find users, in order of name',
        querystring: UserFilter,
        response: { 200: UserPage },
      },
    },
    (request) => people.search(request.query),
  );

  app.patch(
    '/admin/users/:username',
    {
      schema: {
        tags,
        operationId: 'changeUser',
        summary: 'Rename a user, give them a role, or suspend or reinstate them',
        params: ByUsername,
        body: UserChange,
        response: { 200: ManagedUser },
      },
    },
    (request) => people.change(userOf(request), request.params.username, request.body),
  );

  app.post(
    '/admin/users/:username/password',
    {
      schema: {
        tags,
        operationId: 'resetPassword',
        summary:
          "Make a new password. It ends the user's logins, and aborts their games with secrets",
        params: ByUsername,
        response: { 200: PasswordReset },
      },
    },
    (request) => people.resetPassword(userOf(request), request.params.username),
  );

  app.delete(
    '/admin/users/:username',
    {
      schema: {
        tags,
        operationId: 'removeUser',
        summary: 'Delete an account. Opponents keep their games, without the name',
        params: ByUsername,
        response: done,
      },
    },
    async (request, reply) => {
      await people.remove(userOf(request), request.params.username);
      return reply.code(204).send(null);
    },
  );
}

function moderationRoutes(app: App, { admin: { moderation } }: Parlour): void {
  for (const [method, url, operationId, summary] of [
    ['DELETE', '/admin/games/:id', 'voidGame', 'Delete a game, and take back all that it earned'],
    ['DELETE', '/admin/games/:id/score', 'voidScore', 'Take a win out of the Top 10s'],
    ['POST', '/admin/tournaments/:id/cancel', 'cancelAnyTournament', "Cancel anyone's tournament"],
    ['DELETE', '/admin/tournaments/:id', 'deleteTournament', 'Delete a tournament. Its games stay'],
  ] as const) {
    app.route({
      method,
      url,
      schema: { tags, operationId, summary, params: ById, response: done },
      async handler(request, reply) {
        await moderation[operationId](userOf(request), request.params.id);
        return reply.code(204).send(null);
      },
    });
  }
}

function serverRoutes(app: App, { admin: { log, backups }, time }: Parlour): void {
  app.get(
    '/admin/log',
    {
      schema: {
        tags,
        operationId: 'readAdminLog',
        summary: 'What admins have done, newest first',
        querystring: LogFilter,
        response: { 200: LogPage },
      },
    },
    (request) => log.page(request.query),
  );

  app.get(
    '/admin/backup',
    {
      schema: {
        tags,
        operationId: 'downloadBackup',
        summary:
          "Download the SQLite database, without running games' secrets or others' class lists",
        response: { 200: SqliteFile },
      },
    },
    async (request, reply) => {
      // The work is another thread's.
      request.slot?.leave();
      const { bytes, stream } = await backups.download(userOf(request));
      const day = new Date(time.now()).toISOString().slice(0, 10);
      return reply
        .type('application/vnd.sqlite3')
        .header('content-length', bytes)
        .header('content-disposition', `attachment; filename="parlour-${day}.db"`)
        .send(stream);
    },
  );
}
