import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { EndPage } from './end-page.tsx';
import { huntEntrance } from './entrance.ts';
import { isFair, type Mistake, mistakeLines } from './hunt.ts';
import { PlayPage } from './play-page.tsx';
import { Island } from '../../web/island.tsx';
import { cookieOptions, loginOf } from '../../server/callers.ts';
import type { App } from '../../server/http.ts';
import type { Adapter, Parlour } from '../../server/parlour.ts';
import { askForHint, Entry, takeTurn } from './typed-entry.ts';
import { beginHunt, findHunter } from './hunter.ts';
import { sendPage } from '../../server/pages/render.tsx';

/** Carries the mistakes of a post across its redirect, so that no page is the answer to a post. */
const MISTAKES_COOKIE = 'parlour_mistakes';

const Start = Type.Object({ fair: Type.Optional(Type.Enum(['true', 'false'])) });
/** Names one of the user's hunts, in place of the browser's latest. */
const querystring = Type.Object({ game: Type.Optional(Type.String()) });
const config = { anonymous: true } as const;

/** Treasure Hunt as plain forms, which need neither a login nor JavaScript. */
export const huntForms: Adapter = {
  kind: 'treasure-hunt',
  pages: huntPages,
  entrance: huntEntrance,
  form: (id) => ({ href: `/play_game${queryFor(id)}`, label: 'Play this hunt with a form' }),
};

function huntPages(app: App, parlour: Parlour): void {
  const board = parlour.kinds.named('treasure-hunt');

  app.post('/start_game', { config, schema: { body: Start } }, async (request, reply) => {
    await beginHunt(parlour, reply, request.body.fair === 'true');
    return backToHunt(reply, '', []);
  });

  app.get('/play_game', { config, schema: { querystring } }, async (request, reply) => {
    const { game } = request.query;
    // As on the game page, a visitor logs in and comes back.
    if (game !== undefined) loginOf(request);
    const hunter = await findHunter(parlour, request, game);
    if (!hunter) return reply.redirect('/', 303);
    const { hunt, player } = hunter;
    const mistakes = request.cookies[MISTAKES_COOKIE]?.split('.').filter(isMistake) ?? [];
    keepMistakes(reply, []);
    const title = 'Treasure Hunt';
    if (hunt.result) {
      const { scoring } = parlour.games.summaryOf(await parlour.ledger.read(hunt.id), player);
      const content = <EndPage hunt={hunt} scoring={scoring} loggedIn={request.login !== null} />;
      return sendPage(reply, { title, board, content });
    }
    const { id, turns, view } = hunt;
    const props = { id, turns, view, fair: isFair(hunt), query: queryFor(game), mistakes };
    const content = (
      <Island props={props}>
        <PlayPage {...props} />
      </Island>
    );
    return sendPage(reply, { title, entry: 'hunt', board, content });
  });

  const forms = { '/play_game': takeTurn, '/play_game/hint': askForHint };
  for (const [path, formAction] of Object.entries(forms)) {
    app.post(path, { config, schema: { body: Entry, querystring } }, async (request, reply) => {
      const { game } = request.query;
      const hunter = await findHunter(parlour, request, game);
      if (!hunter) return reply.redirect('/', 303);
      const mistakes = await formAction(parlour.referee, hunter, request.body);
      return backToHunt(reply, queryFor(game), mistakes);
    });
  }

  // A form that got `/` itself would leave a question mark in the address.
  app.post('/restart_game', { config }, (_request, reply) => reply.redirect('/', 303));
}

function queryFor(game: string | undefined): string {
  return game === undefined ? '' : `?game=${game}`;
}

function backToHunt(reply: FastifyReply, query: string, mistakes: Mistake[]): FastifyReply {
  keepMistakes(reply, mistakes);
  return reply.redirect(`/play_game${query}`, 303);
}

function keepMistakes(reply: FastifyReply, mistakes: Mistake[]): void {
  const options = { ...cookieOptions(reply.request), maxAge: undefined };
  if (mistakes.length > 0) reply.setCookie(MISTAKES_COOKIE, mistakes.join('.'), options);
  else if (reply.request.cookies[MISTAKES_COOKIE]) reply.clearCookie(MISTAKES_COOKIE, options);
}

function isMistake(word: string): word is Mistake {
  return Object.hasOwn(mistakeLines, word);
}
