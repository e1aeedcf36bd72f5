import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import type { CodeSort } from '../../protocol/join.ts';
import { Problem } from '../../protocol/problem.ts';
import type { StoredCode } from '../../store/join-codes.ts';
import { EnterCode } from '../../web/join/code-form.tsx';
import type { App } from '../http.ts';
import { byCode, joinPath } from '../join-codes.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { joinClassPage } from './class-code.tsx';
import { Form } from './forms.ts';
import { invitationPage } from './invitation.tsx';
import type { JoinHandler } from './join-handler.ts';
import { sendPage } from './render.tsx';

const handlers: Record<CodeSort, JoinHandler> = {
  game: invitationPage,
  tournament: invitationPage,
  class: joinClassPage,
};

const config = { anonymous: true, guests: true } as const;
const querystring = Type.Object({ code: Type.Optional(Type.String()) });

export function joinPages(app: App, parlour: Parlour): void {
  /** Goes on with the code's handler, or asks for the code again. */
  const follow = async (
    reply: FastifyReply,
    { code, key }: { code: string; key?: string },
    next: (handler: JoinHandler, stored: StoredCode) => FastifyReply | Promise<FastifyReply>,
  ): Promise<FastifyReply> => {
    try {
      const stored = await parlour.joinCodes.resolve({ code, key, address: reply.request.ip });
      return await next(handlers[stored.sort], stored);
    } catch (error) {
      if (!(error instanceof Problem) || error.code === 'not-logged-in') throw error;
      return sendEnterCode(withStatus(reply, error), code, error.detail);
    }
  };

  app.get('/join', { config, schema: { querystring } }, ({ query: { code } }, reply) =>
    code
      ? follow(reply, { code }, (_handler, stored) => reply.redirect(joinPath(stored), 303))
      : sendEnterCode(reply),
  );

  app.get('/join/:code', { config, schema: byCode }, ({ params, query }, reply) =>
    follow(reply, { ...query, ...params }, (handler, code) => handler.show(parlour, reply, code)),
  );

  app.post('/join/:code', { config, schema: { ...byCode, body: Form } }, (request, reply) =>
    follow(reply, { ...request.query, ...request.params }, (handler, code) =>
      handler.submit(parlour, reply, code, request.body),
    ),
  );
}

function sendEnterCode(reply: FastifyReply, code?: string, error?: string): FastifyReply {
  return sendPage(reply, { title: 'Join', content: <EnterCode code={code} error={error} /> });
}
