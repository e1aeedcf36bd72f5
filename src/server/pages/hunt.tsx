import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { EndPage, type Mistake, mistakeLines, PlayPage } from '../../web/hunt/pages.tsx';
import { cookieOptions } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { askForHint, Entry, takeTurn } from './hunt-entry.ts';
import { beginHunt, findHunter } from './hunter.ts';
import { sendPage } from './render.tsx';

/** Carries the mistakes of a post across its redirect, so that no page is the answer to a post. */
const MISTAKES_COOKIE = 'parlour_mistakes';

const Start = Type.Object({ fair: Type.Optional(Type.Enum(['true', 'false'])) });
const config = { anonymous: true } as const;

export function huntPages(app: App, parlour: Parlour): void {
  app.post('/start_game', { config, schema: { body: Start } }, async (request, reply) => {
    await beginHunt(parlour, reply, request.body.fair === 'true');
    return backToHunt(reply, []);
  });

  app.get('/play_game', { config }, async (request, reply) => {
    const { hunt } = (await findHunter(parlour, request)) ?? {};
    if (!hunt) return reply.redirect('/', 303);
    const mistakes = request.cookies[MISTAKES_COOKIE]?.split('.').filter(isMistake) ?? [];
    keepMistakes(reply, []);
    const title = 'Treasure Hunt';
    return sendPage(
      reply,
      hunt.result
        ? { title, content: <EndPage hunt={hunt} loggedIn={request.login !== null} /> }
        : { title, entry: 'hunt', content: <PlayPage hunt={hunt} mistakes={mistakes} /> },
    );
  });

  const forms = { '/play_game': takeTurn, '/play_game/hint': askForHint };
  for (const [path, formAction] of Object.entries(forms)) {
    app.post(path, { config, schema: { body: Entry } }, async (request, reply) => {
      const hunter = await findHunter(parlour, request);
      if (!hunter) return reply.redirect('/', 303);
      return backToHunt(reply, await formAction(parlour.referee, hunter, request.body));
    });
  }

  // A form that got `/` itself would leave a question mark in the address.
  app.post('/restart_game', { config }, (_request, reply) => reply.redirect('/', 303));
}

function backToHunt(reply: FastifyReply, mistakes: Mistake[]): FastifyReply {
  keepMistakes(reply, mistakes);
  return reply.redirect('/play_game', 303);
}

function keepMistakes(reply: FastifyReply, mistakes: Mistake[]): void {
  const options = { ...cookieOptions(reply.request), maxAge: undefined };
  if (mistakes.length > 0) reply.setCookie(MISTAKES_COOKIE, mistakes.join('.'), options);
  else if (reply.request.cookies[MISTAKES_COOKIE]) reply.clearCookie(MISTAKES_COOKIE, options);
}

function isMistake(word: string): word is Mistake {
  return Object.hasOwn(mistakeLines, word);
}
