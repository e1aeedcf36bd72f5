import { computerOf } from '../../play/computer-of.ts';
import { describeKind } from '../../play/kinds.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { type ApiDocument, Reference } from '../../web/reference/reference.tsx';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { sendPage } from './render.tsx';

/** The OpenAPI document as a page, read exactly as a program would get it, and a guide to each kind. */
export function referencePage(app: App, { kinds }: Parlour): void {
  const guided = kinds.all.map((kind) => ({
    ...describeKind(kind),
    hasComputer: computerOf(kind, kind.defaults) !== null,
    hasLegalActions: 'legalActions' in kind,
  }));
  app.get('/docs', { config: { anonymous: true } }, ({ protocol, host }, reply) => {
    const document = parseOwnJson<ApiDocument>(JSON.stringify(app.swagger()));
    const content = (
      <Reference document={document} kinds={guided} origin={`${protocol}://${host}`} />
    );
    return sendPage(reply, { title: 'The API', content });
  });
}
