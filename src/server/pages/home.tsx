import type { FastifyReply, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Entrances } from '../../web/home/entrance.tsx';
import { HOME_TITLE as title } from '../../web/home/greeting.tsx';
import { GuestHome } from '../../web/home/guest-home.tsx';
import { Home, type HomeProps } from '../../web/home/home.tsx';
import { loadMyGames, loadRoom, type Source } from '../../web/home/lists.ts';
import type { Draft } from '../../web/home/requests.ts';
import { Island } from '../../web/island.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { originOf, Paging } from './forms.ts';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

/** A profile's Challenge link names the `opponent`, and a kind's card the `kind`. */
const querystring = Type.Object({
  ...Paging.properties,
  opponent: Type.Optional(Type.String()),
  kind: Type.Optional(Type.String()),
});

export function homePage(app: App, parlour: Parlour): void {
  app.get('/', { config: { anonymous: true }, schema: { querystring } }, (request, reply) => {
    if (!request.login) return sendGuestHome(parlour, reply);
    const { before, kind, opponent } = request.query;
    return sendHome(parlour, reply, { form: 'new-game', values: { kind, opponent } }, before);
  });
}

export async function sendHome(
  parlour: Parlour,
  reply: FastifyReply,
  draft: Draft,
  before?: string,
): Promise<FastifyReply> {
  const { games, rankings, time } = parlour;
  const kinds = kindInfosOf(parlour.kinds);
  const me = userOf(reply.request);
  const source: Source = {
    games: (filter) => games.list(me, filter),
    scores: ({ kind, user }) => rankings.topTen(kind, user === undefined ? undefined : me),
  };
  const props: HomeProps = {
    kinds,
    draft,
    username: me.username,
    now: time.now(),
    entrances: await entrancesFor(parlour, reply.request),
    origin: originOf(reply.request),
    myGames: await loadMyGames(source, me.username, before),
    room: await loadRoom(source, me.username, kinds),
  };
  const content = (
    <Island props={props}>
      <Home {...props} />
    </Island>
  );
  return sendPage(reply, { title, entry: 'home', kinds: parlour.kinds, content });
}

async function sendGuestHome(parlour: Parlour, reply: FastifyReply): Promise<FastifyReply> {
  const { accounts, rankings } = parlour;
  const kinds = kindInfosOf(parlour.kinds);
  const topTens = await Promise.all(
    kinds
      .filter(({ hasTopTen }) => hasTopTen)
      .map(async ({ id }) => ({
        kind: id,
        community: await rankings.anonymousTopTen(id),
      })),
  );
  const content = (
    <GuestHome
      kinds={kinds}
      entrances={await entrancesFor(parlour, reply.request)}
      topTens={topTens}
      signUpIsOpen={accounts.signUpIsOpen}
    />
  );
  return sendPage(reply, { title, content });
}

async function entrancesFor(parlour: Parlour, request: FastifyRequest): Promise<Entrances> {
  const entrances: Entrances = {};
  for (const adapter of parlour.adapters) {
    if (adapter.entrance) entrances[adapter.kind] = await adapter.entrance(parlour, request);
  }
  return entrances;
}
