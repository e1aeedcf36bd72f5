import { Type } from 'typebox';
import { findPlayTime } from '../store/uptime.ts';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';
import { unavailable } from './problems.ts';

export function health(app: App, { database, uptime }: Parlour): void {
  const schema = {
    tags: ['Server'],
    operationId: 'getHealth',
    summary: 'Whether the server can read and write its database',
    response: { 200: Type.Object({ status: Type.Literal('ok') }) },
  };
  app.get('/healthz', { schema, config: { anonymous: true } }, async () => {
    await findPlayTime(database.sql);
    if (!uptime.isBeating()) throw unavailable();
    return { status: 'ok' as const };
  });
}
