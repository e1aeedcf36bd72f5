import { Type } from 'typebox';
import { ById, NoContent, nullable, TwoPlayerKind } from '../../protocol/common.ts';
import { Pov, Terms } from '../../protocol/game.ts';
import type { User } from '../../store/users.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Finding a game'];
const ByKind = Type.Object({ kind: TwoPlayerKind });
const paired = { 200: Type.Object({ game: nullable(Pov) }) };
const done = { 204: NoContent };

export function pairingRoutes(app: App, { games, seeks, rematches }: Parlour): void {
  const pairing = async (id: string | null, user: User): Promise<{ game: Pov | null }> => ({
    game: id === null ? null : await games.pov(id, user),
  });

  app.put(
    '/seeks/:kind',
    {
      schema: {
        tags,
        operationId: 'seek',
        summary: 'Seek a game with anyone who asks the same. Repeat within 60 s until it is paired',
        params: ByKind,
        body: Terms,
        response: paired,
      },
    },
    async (request) => {
      const user = userOf(request);
      return pairing(await seeks.seek(user, request.params.kind, request.body), user);
    },
  );

  app.delete(
    '/seeks/:kind',
    {
      schema: {
        tags,
        operationId: 'cancelSeek',
        summary: 'Stop seeking',
        params: ByKind,
        response: done,
      },
    },
    async (request, reply) => {
      await seeks.cancel(userOf(request), request.params.kind);
      return reply.code(204).send(null);
    },
  );

  app.post(
    '/games/:id/rematch',
    {
      config: { guests: 'game' },
      schema: {
        tags,
        operationId: 'offerRematch',
        summary: 'Offer or accept a rematch',
        params: ById,
        response: paired,
      },
    },
    async (request) => {
      const user = userOf(request);
      return pairing(await rematches.offer(request.params.id, user), user);
    },
  );

  app.delete(
    '/games/:id/rematch',
    {
      config: { guests: 'game' },
      schema: {
        tags,
        operationId: 'cancelRematch',
        summary: 'Withdraw or decline a rematch',
        params: ById,
        response: done,
      },
    },
    async (request, reply) => {
      await rematches.cancel(request.params.id, userOf(request));
      return reply.code(204).send(null);
    },
  );
}
