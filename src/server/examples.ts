import { readdir, readFile } from 'node:fs/promises';
import type { Starter } from '../web/account/starters.tsx';
import type { App } from './http.ts';

const folder = new URL('../../examples/', import.meta.url);

/** The Python starters, for a student who has nothing else of Parlour's. */
export async function serveExamples(app: App): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => each.endsWith('.py'))) {
    const source = await readFile(new URL(name, folder));
    app.get(`/examples/${name}`, { schema: { hide: true } }, (_request, reply) =>
      reply
        .type('text/x-python; charset=utf-8')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(source),
    );
  }
}

/** The starters of those kinds that have one. */
export function startersOf(app: App, kinds: readonly { id: string; title: string }[]): Starter[] {
  return kinds
    .map(({ id, title }) => ({ title, file: `${id.replaceAll('-', '_')}.py` }))
    .filter(({ file }) => app.hasRoute({ method: 'GET', url: `/examples/${file}` }));
}
