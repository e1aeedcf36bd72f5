import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { describe } from '../../play/game.ts';
import { ById } from '../../protocol/common.ts';
import { ConfirmDeletion, deletionWarning } from '../../web/home/deletion.tsx';
import {
  checkCanDecline,
  type Draft,
  gameForOneIn,
  kindIn,
  newGameIn,
  termsIn,
} from '../../web/home/requests.ts';
import { StillLooking } from '../../web/home/still-looking.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, refusalOf } from './forms.ts';
import { sendHome } from './home.tsx';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

const MY_GAMES = '/#my-games';
const Deletion = Type.Object({ ...ById.properties, confirmed: Type.Optional(Type.String()) });

/** What the home page's forms do when there is no script to call the API in their place. */
export function homeForms(app: App, parlour: Parlour): void {
  const { games, kinds, ledger, lobby, referee, seeks, time, uptime } = parlour;
  const kindInfos = kindInfosOf(kinds);

  // A form's answer leaves its address in the browser, where it may be opened again.
  for (const path of [
    '/new_game',
    '/play_computer',
    '/play_alone',
    '/quick_play',
    '/delete_game',
    '/decline_game',
  ]) {
    app.get(path, (_request, reply) => reply.redirect('/', 303));
  }

  const createGame = async (reply: FastifyReply, draft: Draft): Promise<FastifyReply> => {
    const read = draft.form === 'alone' ? gameForOneIn : newGameIn;
    let id = '';
    const refusal = await refusalOf(async () => {
      id = await lobby.create(userOf(reply.request), read(draft.values, kindInfos));
    });
    if (!refusal) return reply.redirect(draft.form === 'new-game' ? MY_GAMES : `/games/${id}`, 303);
    return sendHome(parlour, withStatus(reply, refusal), { ...draft, error: refusal.detail });
  };

  app.post('/new_game', anyForm, ({ body }, reply) =>
    createGame(reply, { form: 'new-game', values: body }),
  );

  app.post('/play_computer', anyForm, ({ body }, reply) =>
    createGame(reply, { form: 'computer', values: body }),
  );

  app.post('/play_alone', anyForm, ({ body }, reply) =>
    createGame(reply, { form: 'alone', values: body }),
  );

  app.post('/delete_game', { schema: { body: Deletion } }, async (request, reply) => {
    const user = userOf(request);
    const { id, confirmed } = request.body;
    // From its record, since a game whose kind has been removed cannot be opened.
    const record = await ledger.updateRecord(id, (found) => Promise.resolve(found));
    const game = describe(record, kinds.find(record.kind), uptime.playTime());
    if (!confirmed && game.creator === user.username && deletionWarning(game)) {
      const listing = { kinds: kindInfos, username: user.username, now: time.now() };
      const content = <ConfirmDeletion game={game} listing={listing} />;
      return sendPage(reply, { title: 'Delete a game', content });
    }
    await lobby.delete(id, user, confirmed ? undefined : game.turns);
    return reply.redirect(MY_GAMES, 303);
  });

  app.post('/decline_game', { schema: { body: ById } }, async (request, reply) => {
    const user = userOf(request);
    const game = await games.pov(request.body.id, user);
    checkCanDecline(game, user.username);
    await referee.act(game.id, user, { type: 'resign' }, { turns: game.turns });
    return reply.redirect(MY_GAMES, 303);
  });

  app.post('/quick_play', anyForm, async (request, reply) => {
    const fields = request.body;
    const id = await seeks.seek(userOf(request), kindIn(fields, kindInfos).id, termsIn(fields));
    if (id) return reply.redirect(`/games/${id}`, 303);
    return sendPage(reply, { title: 'Quick play', content: <StillLooking fields={fields} /> });
  });

  app.post('/cancel_quick_play', anyForm, async (request, reply) => {
    await seeks.cancel(userOf(request), kindIn(request.body, kindInfos).id);
    return reply.redirect('/', 303);
  });
}
