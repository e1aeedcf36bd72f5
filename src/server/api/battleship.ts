import { Type } from 'typebox';
import { Mailbox } from '../../play/battleship/mailbox.ts';
import { asDeclared, MessageCursor, Messages, rpcNames, rpcs } from '../../shapes/battleship.ts';
import { ById, Wait } from '../../shapes/common.ts';
import { Answering, Keyed } from '../../shapes/game.ts';
import { userOf } from '../callers.ts';
import { type App, patience } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Battleship service'];

export function battleshipRoutes(app: App, { database, games, series, battleship }: Parlour): void {
  const mailbox = new Mailbox(series, games, database.notices);

  for (const name of rpcNames) {
    const { summary, args, result } = rpcs[name];
    const acts = ['placeShip', 'start', 'fire'].includes(name);
    app.post(
      `/battleship/:id/${name}`,
      {
        schema: {
          tags,
          summary,
          params: ById,
          querystring: acts ? Answering : Type.Object({}),
          ...(acts && { headers: Keyed }),
          body: Type.Unsafe<unknown>(args),
          response: { 200: Type.Object({ result: Type.Unsafe<unknown>(result) }) },
        },
        preValidation(request, _reply, done) {
          request.body = asDeclared(args, request.body);
          done();
        },
      },
      async (request) => {
        const { params, query, headers, body } = request;
        const idempotencyKey = headers['idempotency-key']?.toString();
        const caller = { ...query, gameId: params.id, player: userOf(request), idempotencyKey };
        return { result: await battleship.call(caller, name, body) };
      },
    );
  }

  app.get(
    '/battleship/:id/messages',
    {
      schema: {
        tags,
        summary: 'The messages that follow a cursor, through any reset',
        params: ById,
        querystring: Type.Object({ after: Type.Optional(MessageCursor), wait: Wait }),
        response: { 200: Messages },
      },
    },
    (request, reply) => {
      const { after = '', wait } = request.query;
      return mailbox.poll(request.params.id, userOf(request), after, patience(reply, wait));
    },
  );
}
