import { Type } from 'typebox';
import { seatOf } from '../../../play/game.ts';
import { handOf } from '../../../play/hand.ts';
import { AnyObject, ById, strict, TwoPlayerKind, Wait } from '../../../protocol/common.ts';
import { Answering, Cursor, Keyed, Pov, Tail, Update } from '../../../protocol/game.ts';
import { userOf } from '../../../server/callers.ts';
import { type App, waitOptions } from '../../../server/http.ts';
import type { Parlour } from '../../../server/parlour.ts';

const tags = ['Playing your own program'];

/** The caller's program has the first seat, and uses the usual routes. These are for the second. */
export function byHandRoutes(app: App, parlour: Parlour): void {
  const { database, games, gameStarter, ledger, referee } = parlour;

  app.post(
    '/by-hand/games',
    {
      schema: {
        tags,
        operationId: 'createGameByHand',
        summary: 'Create a game in which the caller also plays the other seat. It earns nothing',
        body: Type.Object({ kind: TwoPlayerKind }, strict),
        response: { 201: Pov },
      },
    },
    async (request, reply) => {
      const user = userOf(request);
      const draft = { kind: request.body.kind, seats: [user, handOf(user)], creatorId: user.id };
      const { id } = await database.write((transaction) => gameStarter.deal(transaction, draft));
      return reply.code(201).send(await games.pov(id, user));
    },
  );

  app.get(
    '/by-hand/games/:id/events',
    {
      schema: {
        tags,
        operationId: 'listEventsByHand',
        summary: 'Up to 1,000 events after a cursor, as the other seat sees them, and the summary',
        params: ById,
        querystring: Type.Object({ after: Type.Optional(Cursor), wait: Wait }),
        response: { 200: Update },
      },
    },
    async (request, reply) => {
      const { after = 0, wait } = request.query;
      const [{ id }, hand] = [request.params, handOf(userOf(request))];
      seatOf((await ledger.read(id)).record, hand);
      return games.poll(id, hand, { after, summary: true }, waitOptions(reply, wait));
    },
  );

  app.post(
    '/by-hand/games/:id/actions',
    {
      schema: {
        tags,
        operationId: 'actByHand',
        summary: 'Act from the other seat',
        params: ById,
        querystring: Answering,
        headers: Keyed,
        body: AnyObject,
        response: { 200: Tail },
      },
    },
    (request) => {
      const { params, query, headers, body } = request;
      const guards = { idempotencyKey: headers['idempotency-key'], turns: query.turns };
      return referee.act(params.id, handOf(userOf(request)), body, guards);
    },
  );
}
