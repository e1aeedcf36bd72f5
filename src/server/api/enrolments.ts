import { Class, Enrolment } from '../../protocol/class.ts';
import { ById, NoContent } from '../../protocol/common.ts';
import { JoinCode } from '../../protocol/join.ts';
import { userOf } from '../callers.ts';
import { joinByCode, openCode } from '../class-actions.ts';
import type { App } from '../http.ts';
import { byCode } from '../join-codes.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Classes'];

export function enrolmentRoutes(app: App, parlour: Parlour): void {
  const { classes, enrolments, joinCodes } = parlour;

  app.put(
    '/classes/:id/code',
    {
      schema: {
        tags,
        operationId: 'openClassCode',
        summary: 'The code that joins the class, which is made if it has none',
        params: ById,
        response: { 200: JoinCode },
      },
    },
    (request) => openCode(parlour, request, request.params.id),
  );

  app.post(
    '/classes/join/:code',
    {
      config: { anonymous: true, guests: true },
      schema: {
        ...byCode,
        tags,
        operationId: 'joinClass',
        summary: 'Join a class by its code, as the caller or with a new account',
        body: Enrolment,
        response: { 200: Class },
      },
    },
    async ({ params, query, body, ip }, reply) => {
      const code = await joinCodes.resolve({ ...query, ...params, address: ip });
      return classes.get(await joinByCode(parlour, reply, code, body), code.id);
    },
  );

  for (const [method, path, deed, operationId, summary] of [
    ['DELETE', 'code', 'closeCode', 'closeClassCode', "End the class's code"],
    ['PUT', 'enrolment', 'accept', 'acceptClass', 'Join a class whose list names the caller'],
    ['DELETE', 'enrolment', 'leave', 'leaveClass', 'Leave a class, or decline to join it'],
  ] as const) {
    app.route({
      method,
      url: `/classes/:id/${path}`,
      schema: { tags, operationId, summary, params: ById, response: { 204: NoContent } },
      async handler(request, reply) {
        await enrolments[deed](userOf(request), request.params.id);
        return reply.code(204).send(null);
      },
    });
  }
}
