import { Type } from 'typebox';
import { describeKind } from '../../play/kinds.ts';
import { KindDescription } from '../../protocol/kind.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

export function kindRoutes(app: App, { kinds }: Parlour): void {
  app.get(
    '/kinds',
    {
      config: { anonymous: true },
      schema: {
        tags: ['Games'],
        operationId: 'listKinds',
        summary: 'The kinds of game that this server hosts, with their schemas',
        response: { 200: Type.Object({ kinds: Type.Array(KindDescription) }) },
      },
    },
    () => ({ kinds: kinds.all.map(describeKind) }),
  );
}
