import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify from 'fastify';
import { renderToString } from 'preact-render-to-string';
import { Type } from 'typebox';
import {
  bundlePage,
  home,
  ownModule,
  PAGE_PREACT,
  quoted,
  usingBundler,
} from '../loader/bundle.ts';
import { addSafetyHeaders } from '../server/headers.ts';
import { type App, compileValidator } from '../server/http.ts';
import { assetsFor, serveAssets } from '../server/pages/assets.ts';
import type { Workbench } from './workbench.ts';

const seat = Type.Integer();
const Start = Type.Object({ seats: seat, options: Type.Object({}) });
const Act = Type.Object({ seat, action: Type.Object({ type: Type.String() }) });
const Leave = Type.Object({ seat, how: Type.Enum(['resign', 'timeOut']) });

/** A server of its own, with no database and no logins. `parlour serve` has none of it. */
export async function buildDevApp(workbench: Workbench): Promise<App> {
  const app: App = Fastify().withTypeProvider<TypeBoxTypeProvider>();
  app.setValidatorCompiler(compileValidator);
  addSafetyHeaders(app);
  app.addHook('onRequest', async ({ hostname }, reply) => {
    // Another site could point its own name at this address, and then read the kind's code.
    if (['127.0.0.1', 'localhost'].includes(hostname)) return;
    return reply.code(403).send('Open this page as 127.0.0.1 or localhost');
  });
  await servePage(app, workbench);

  app.get('/changes', (_request, reply) => {
    const { raw } = reply.hijack();
    const send = (): void => void raw.write(`data: ${JSON.stringify(workbench.snapshot())}\n\n`);
    raw.writeHead(200, { 'content-type': 'text/event-stream' });
    workbench.on('change', send);
    raw.on('close', () => workbench.off('change', send));
    send();
  });
  app.post('/start', { schema: { body: Start } }, ({ body }) => workbench.start(body));
  app.post('/act', { schema: { body: Act } }, ({ body: { seat, action } }) =>
    workbench.play((table) => {
      const refusal = table.refusal(seat, action);
      if (!refusal) table.act(seat, action);
      return refusal;
    }),
  );
  app.post('/leave', { schema: { body: Leave } }, ({ body: { seat, how } }) =>
    workbench.play((table) => {
      table[how](seat);
      return null;
    }),
  );
  return app;
}

async function servePage(app: App, workbench: Workbench): Promise<void> {
  // Bundled here and not with the other pages, whose files every server offers.
  const page = await usingBundler(() =>
    bundlePage(`
      import ${quoted(`${home}src/dev/page/page.css`)};
      export * from ${quoted(ownModule('dev/page/main'))};`),
  );
  const { icon, stylesheets } = assetsFor([]);
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>parlour dev</title>
        <link rel="icon" href={icon} />
        {[...stylesheets, '/page.css'].map((href) => (
          <link rel="stylesheet" href={href} />
        ))}
        <script type="module" src="/page.js" />
      </head>
      <body />
    </html>,
  );
  const file = (path: string, type: string, text: () => string | undefined): void => {
    app.get(path, (_request, reply) =>
      reply.type(`text/${type}; charset=utf-8`).header('cache-control', 'no-store').send(text()),
    );
  };
  await serveAssets(app);
  file('/', 'html', () => `<!doctype html>${html}`);
  file('/page.js', 'javascript', () => page.script);
  file('/page.css', 'css', () => page.style);
  file('/board.css', 'css', () => workbench.game?.kind.board.bundle.style);
  file('/board.js', 'javascript', () =>
    workbench.game?.kind.board.bundle.script.replaceAll(PAGE_PREACT, '/page.js'),
  );
}
