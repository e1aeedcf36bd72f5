import { Type } from 'typebox';
import { ById, NoContent, SeatNumber } from '../../protocol/common.ts';
import { Answering, GameFilter, GamePage, NewGame, Pov, Seating } from '../../protocol/game.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Games'];

export function gameRoutes(app: App, { games, lobby }: Parlour): void {
  app.post(
    '/games',
    {
      schema: {
        tags,
        operationId: 'createGame',
        summary: 'Create a game',
        body: NewGame,
        response: { 201: Pov },
      },
    },
    async (request, reply) => {
      const id = await lobby.create(userOf(request), request.body);
      return reply.code(201).send(await games.pov(id, userOf(request)));
    },
  );

  app.get(
    '/games',
    {
      config: { guests: true },
      schema: {
        tags,
        operationId: 'listGames',
        summary: 'List games, newest first. A guest gets only their own',
        querystring: GameFilter,
        response: { 200: GamePage },
      },
    },
    (request) => {
      const user = userOf(request);
      const own = user.role === 'guest' && { user: user.username };
      return games.list(user, { ...request.query, ...own });
    },
  );

  app.get(
    '/games/:id',
    {
      config: { guests: 'game' },
      schema: {
        tags,
        operationId: 'getGame',
        summary: 'A game as the caller sees it',
        params: ById,
        response: { 200: Pov },
      },
    },
    (request) => games.pov(request.params.id, userOf(request)),
  );

  app.delete(
    '/games/:id',
    {
      schema: {
        tags,
        operationId: 'deleteGame',
        summary: 'Delete a game that the caller created',
        params: ById,
        querystring: Answering,
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await lobby.delete(request.params.id, userOf(request), request.query.turns);
      return reply.code(204).send(null);
    },
  );

  app.put(
    '/games/:id/seats/:seat',
    {
      schema: {
        tags,
        operationId: 'takeSeat',
        summary: 'Take a free seat or, as the creator, give it to the computer',
        params: Type.Object({ ...ById.properties, seat: SeatNumber }),
        body: Seating,
        response: { 200: Pov },
      },
    },
    async (request) => {
      const { id, seat } = request.params;
      const { username } = request.body;
      if (username === undefined) await lobby.takeSeat(id, userOf(request), seat);
      else await lobby.giveSeat(id, userOf(request), seat, username);
      return games.pov(id, userOf(request));
    },
  );
}
