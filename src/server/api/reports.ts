import { Type } from 'typebox';
import { ById, NoContent } from '../../protocol/common.ts';
import { NewReport, Report } from '../../protocol/report.ts';
import { secretOf, userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Play'];
const config = { guests: 'game' } as const;
/** The longest report fits, even if every character of it is escaped. */
const MOST_REPORT_BYTES = 64 * 1024;

export function reportRoutes(app: App, { reports }: Parlour): void {
  app.post(
    '/games/:id/reports',
    {
      config,
      bodyLimit: MOST_REPORT_BYTES,
      schema: {
        tags,
        operationId: 'attachReport',
        summary: "Say what went wrong with the caller's program, for them and their teachers",
        params: ById,
        body: NewReport,
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      await reports.attach(params.id, userOf(request), body, secretOf(request) ?? '');
      return reply.code(204).send(null);
    },
  );

  app.get(
    '/games/:id/reports',
    {
      config,
      schema: {
        tags,
        operationId: 'listReports',
        summary: "The caller's failure reports and, once the game has ended, their students'",
        params: ById,
        response: { 200: Type.Object({ reports: Type.Array(Report) }) },
      },
    },
    async (request) => ({ reports: await reports.of(request.params.id, userOf(request)) }),
  );
}
