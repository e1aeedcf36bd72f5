import { parseOwnJson } from '../../protocol/json.ts';
import { type ApiDocument, Reference } from '../../web/reference/reference.tsx';
import type { App } from '../http.ts';
import { sendPage } from './render.tsx';

/** The OpenAPI document as a page, read exactly as a program would get it. */
export function referencePage(app: App): void {
  app.get('/docs', { config: { anonymous: true } }, (_request, reply) => {
    const { paths } = parseOwnJson<ApiDocument>(JSON.stringify(app.swagger()));
    return sendPage(reply, { title: 'The API', content: <Reference paths={paths} /> });
  });
}
