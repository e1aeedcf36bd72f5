import { originOf } from '../../server/pages/forms.ts';
import type { Adapter } from '../../server/parlour.ts';
import { battleshipBlocks } from './battleship.ts';
import { library } from './builder.ts';
import { connectFourBlocks } from './connect-four.ts';
import { connect, connectingBlocks, username } from './connecting.ts';
import { listeningBlocks, listeningVariables } from './listening.ts';
import { requestBlocks, requestVariables } from './requests.ts';

/** The library of blocks for Snap!, which an editor on any site may load. */
export const snap: Adapter = {
  site(app) {
    app.get('/blocks/snap.xml', { schema: { hide: true } }, (request, reply) =>
      reply
        .type('application/xml; charset=utf-8')
        .headers({
          'access-control-allow-origin': '*',
          'cross-origin-resource-policy': 'cross-origin',
          'content-disposition': 'attachment; filename="parlour.xml"',
          'cache-control': 'no-cache',
        })
        .send(libraryFor(originOf(request))),
    );
    return Promise.resolve();
  },
};

function libraryFor(origin: string): string {
  return library(
    [
      connect(origin),
      ...connectingBlocks,
      ...listeningBlocks,
      ...battleshipBlocks,
      ...connectFourBlocks,
      ...requestBlocks,
    ],
    [username, ...requestVariables, ...listeningVariables],
  );
}
