import { Type } from 'typebox';
import { ById } from '../../shapes/common.ts';
import { refused } from '../../shapes/problem.ts';
import { ConfirmDeletion, deletionWarning } from '../../web/home/deletion.tsx';
import { kindIn, newGameIn, termsIn } from '../../web/home/requests.ts';
import { StillLooking } from '../../web/home/still-looking.tsx';
import { isChallenge } from '../../web/lists/standing.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, refusalOf } from './forms.ts';
import { sendHome } from './home.tsx';
import { kindInfos } from './kind-info.ts';
import { sendPage } from './render.tsx';

const MY_GAMES = '/#my-games';
const Deletion = Type.Object({ ...ById.properties, confirmed: Type.Optional(Type.String()) });

/** What the home page's forms do when there is no script to call the API in their place. */
export function homeForms(app: App, parlour: Parlour): void {
  const { games, lobby, referee, seeks, time } = parlour;

  // A form's answer leaves its address in the browser, where it may be opened again.
  for (const path of ['/new_game', '/quick_play', '/delete_game']) {
    app.get(path, (_request, reply) => reply.redirect('/', 303));
  }

  app.post('/new_game', anyForm, async (request, reply) => {
    const values = request.body;
    const refusal = await refusalOf(() =>
      lobby.create(userOf(request), newGameIn(values, kindInfos)),
    );
    if (!refusal) return reply.redirect(MY_GAMES, 303);
    return sendHome(parlour, withStatus(reply, refusal), { values, error: refusal.detail });
  });

  app.post('/play_computer', anyForm, async (request, reply) => {
    const id = await lobby.create(userOf(request), newGameIn(request.body, kindInfos));
    return reply.redirect(`/games/${id}`, 303);
  });

  app.post('/delete_game', { schema: { body: Deletion } }, async (request, reply) => {
    const user = userOf(request);
    const { id, confirmed } = request.body;
    const game = await games.pov(id, user);
    if (!confirmed && game.creator === user.username && deletionWarning(game)) {
      const listing = { kinds: kindInfos, username: user.username, now: time.now() };
      const content = <ConfirmDeletion game={game} listing={listing} />;
      return sendPage(reply, { title: 'Delete a game', content });
    }
    await lobby.delete(id, user);
    return reply.redirect(MY_GAMES, 303);
  });

  app.post('/decline_game', { schema: { body: ById } }, async (request, reply) => {
    const user = userOf(request);
    // On a page left open while the game went ahead, this would be a resignation.
    const game = await games.pov(request.body.id, user);
    if (!isChallenge(game, user.username)) {
      throw refused('not-a-challenge', 'It is too late to decline that game');
    }
    await referee.act(game.id, user, { type: 'resign' }, { turns: game.turns });
    return reply.redirect(MY_GAMES, 303);
  });

  app.post('/quick_play', anyForm, async (request, reply) => {
    const fields = request.body;
    const id = await seeks.seek(userOf(request), kindIn(fields, kindInfos).name, termsIn(fields));
    if (id) return reply.redirect(`/games/${id}`, 303);
    return sendPage(reply, { title: 'Quick play', content: <StillLooking fields={fields} /> });
  });

  app.post('/cancel_quick_play', anyForm, async (request, reply) => {
    await seeks.cancel(userOf(request), kindIn(request.body, kindInfos).name);
    return reply.redirect('/', 303);
  });
}
