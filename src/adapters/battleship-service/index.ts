import { Type } from 'typebox';
import { Mailbox } from './mailbox.ts';
import { serveMessages } from './message-socket.ts';
import { asDeclared, MessageCursor, Messages, rpcNames, rpcs } from './protocol.ts';
import { ById, Wait } from '../../protocol/common.ts';
import { Answering, Keyed } from '../../protocol/game.ts';
import { userOf } from '../../server/callers.ts';
import { type App, waitOptions } from '../../server/http.ts';
import { keepLines } from '../../server/live/line.ts';
import type { Adapter, Parlour } from '../../server/parlour.ts';
import { BattleshipService } from './service.ts';

const tags = ['Battleship service'];

export const battleshipService: Adapter = { kind: 'battleship', api: battleshipRoutes };

function battleshipRoutes(app: App, parlour: Parlour): void {
  const battleship = new BattleshipService(parlour);
  const mailbox = new Mailbox(battleship.chain, parlour.games, parlour.database.notices);

  for (const name of rpcNames) {
    const { summary, args, result } = rpcs[name];
    const acts = ['placeShip', 'start', 'fire'].includes(name);
    app.post(
      `/battleship/:id/${name}`,
      {
        schema: {
          tags,
          operationId: `battleship${name.charAt(0).toUpperCase()}${name.slice(1)}`,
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

  const lineOf = keepLines(app, parlour);
  app.route({
    method: 'GET',
    url: '/battleship/:id/messages',
    schema: {
      tags,
      operationId: 'battleshipMessages',
      summary: 'The messages that follow a cursor, through any reset. It is also a WebSocket',
      params: ById,
      querystring: Type.Object({ after: Type.Optional(MessageCursor), wait: Wait }),
      response: { 200: Messages },
    },
    config: { socket: true },
    handler(request, reply) {
      const { after = '', wait } = request.query;
      return mailbox.poll(request.params.id, userOf(request), after, waitOptions(reply, wait));
    },
    wsHandler(socket, request) {
      const line = lineOf(socket, request);
      void line.closed.then(parlour.activity.hold(line.user));
      serveMessages(line, request.params.id, mailbox, parlour);
    },
  });
}
