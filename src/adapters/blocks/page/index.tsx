import { Type } from 'typebox';
import type { HostedKind } from '../../../play/kinds.ts';
import { Problem } from '../../../protocol/problem.ts';
import { userOf } from '../../../server/callers.ts';
import type { App } from '../../../server/http.ts';
import { boardFilesOf } from '../../../server/pages/kind-files.ts';
import { kindInfoOf } from '../../../server/pages/kind-info.ts';
import { sendPage } from '../../../server/pages/render.tsx';
import type { Adapter, Parlour } from '../../../server/parlour.ts';
import { Island } from '../../../web/island.tsx';
import { byHandRoutes } from './by-hand.ts';
import { STYLESHEET } from './files.ts';
import type { EditorProps } from './props.ts';

/** These have blocks of their own. The first that is hosted is the one that `/blocks` opens. */
const WITH_OWN_BLOCKS = ['battleship', 'connect-four', 'treasure-hunt'];

const querystring = Type.Object({ kind: Type.Optional(Type.String()) });

/** The page at which a pupil builds a program and runs it. */
export const blockEditor: Adapter = { api: byHandRoutes, pages: editorPage };

function editorPage(app: App, { kinds }: Parlour): void {
  const playable: HostedKind[] = [
    ...WITH_OWN_BLOCKS.flatMap((id) => kinds.find(id) ?? []),
    ...kinds.all.filter(({ id, legalActions }) => legalActions && !WITH_OWN_BLOCKS.includes(id)),
  ];

  app.get('/blocks', { schema: { querystring } }, (request, reply) => {
    const { kind: asked = playable[0]?.id } = request.query;
    const kind = playable.find(({ id }) => id === asked);
    if (!kind) {
      throw new Problem(404, 'unknown-page', 'This server has no such game that blocks can play.');
    }
    const { id: account, username } = userOf(request);
    const props: EditorProps = {
      account,
      username,
      kind: kindInfoOf(kind),
      kinds: playable.map(({ id, title }) => ({ id, title })),
      boardPath: boardFilesOf(kind).script.path,
    };
    const title = `${kind.title} in blocks`;
    const content = (
      <Island props={props}>
        <section class="card narrow stack">
          <h1>{title}</h1>
          <p class="scripted">Opening the editor…</p>
          <noscript>
            <p>
              The block editor needs JavaScript. Turn it on for this site, or use another browser.
            </p>
          </noscript>
        </section>
      </Island>
    );
    return sendPage(reply, {
      title,
      entry: 'blocks',
      stylesheet: STYLESHEET,
      board: kind,
      content,
    });
  });
}
