import type { Readable } from 'node:stream';
import { Type } from 'typebox';
import { IssuedToken, NewToken, PasswordChange, Token } from '../../protocol/account.ts';
import { ById, NoContent, strict } from '../../protocol/common.ts';
import { Pov, Tail } from '../../protocol/game.ts';
import { deleteCaller, loginOf, userOf } from '../callers.ts';
import { streamed } from '../fair-requests.ts';
import type { App } from '../http.ts';
import { pagedJson } from '../paged-json.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Accounts'];
const done = { 204: NoContent };

export function accountRoutes(app: App, parlour: Parlour): void {
  const { accounts, logins, games } = parlour;

  app.post(
    '/tokens',
    {
      schema: {
        tags,
        operationId: 'createToken',
        summary: 'Make a token, which is shown this once',
        body: NewToken,
        response: { 201: IssuedToken },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await logins.createToken(loginOf(request), request.body.name)),
  );

  app.get(
    '/tokens',
    {
      schema: {
        tags,
        operationId: 'listTokens',
        summary: "List the caller's tokens",
        response: { 200: Type.Object({ tokens: Type.Array(Token) }) },
      },
    },
    async (request) => ({ tokens: await logins.tokens(userOf(request)) }),
  );

  app.delete(
    '/tokens/:id',
    {
      schema: {
        tags,
        operationId: 'revokeToken',
        summary: 'Revoke a token',
        params: ById,
        response: done,
      },
    },
    async (request, reply) => {
      await logins.end(userOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );

  app.patch(
    '/account',
    {
      schema: {
        tags,
        operationId: 'markAsBot',
        summary: 'Mark the account as a bot, or as a person',
        body: Type.Object({ bot: Type.Boolean() }, strict),
        response: done,
      },
    },
    async (request, reply) => {
      await accounts.markAsBot(userOf(request), request.body.bot);
      return reply.code(204).send(null);
    },
  );

  app.put(
    '/account/password',
    {
      schema: {
        tags,
        operationId: 'changePassword',
        summary: 'Change the password, which ends every other session and token',
        body: PasswordChange,
        response: done,
      },
    },
    async (request, reply) => {
      await accounts.changePassword(loginOf(request), request.body, request.ip);
      return reply.code(204).send(null);
    },
  );

  app.get(
    '/account/games',
    {
      schema: {
        tags,
        operationId: 'downloadGames',
        summary: "Download all of the caller's games, with their events",
        response: { 200: Type.Unsafe<Readable>(Archive) },
      },
    },
    async (request, reply) =>
      reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="parlour-games.json"')
        .send(streamed(request, archiveText(games.archive(userOf(request))))),
  );

  app.delete(
    '/account',
    {
      schema: {
        tags,
        operationId: 'deleteAccount',
        summary: 'Delete the account. Opponents keep their games, without the name',
        body: Type.Object({ password: Type.String() }, strict),
        response: done,
      },
    },
    async (request, reply) => {
      await deleteCaller(parlour, reply, request.body.password);
      return reply.code(204).send(null);
    },
  );
}

export const ArchivedGame = Type.Object({ ...Pov.properties, ...Tail.properties });
const Archive = Type.Object({ games: Type.Array(ArchivedGame) });

/** One game a line, so that no more than one is in memory. */
async function* archiveText(games: AsyncIterable<Iterable<Tail>>): AsyncGenerator<string> {
  let separator = '';
  yield '{"games":[';
  for await (const game of games) {
    yield `${separator}\n`;
    yield* pagedJson('events', game);
    separator = ',';
  }
  yield '\n]}\n';
}
