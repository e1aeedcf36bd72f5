import { Type } from 'typebox';
import { findLastBeat } from '../store/uptime.ts';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

export function health(app: App, { database }: Parlour): void {
  const schema = {
    tags: ['Server'],
    summary: 'Whether the server can reach its database',
    response: { 200: Type.Object({ status: Type.Literal('ok') }) },
  };
  app.get('/healthz', { schema, config: { anonymous: true } }, async () => {
    await findLastBeat(database.sql);
    return { status: 'ok' as const };
  });
}
