import type { FastifyReply, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { joinedTournaments } from '../../store/guests.ts';
import type { Entrances } from '../../web/home/entrance.tsx';
import { HOME_TITLE as title } from '../../web/home/greeting.tsx';
import { GuestHome } from '../../web/home/guest-home.tsx';
import { Home, type HomeProps } from '../../web/home/home.tsx';
import { loadMyGames, loadRoom, type Source } from '../../web/home/lists.ts';
import type { Draft } from '../../web/home/requests.ts';
import { VisitorHome } from '../../web/home/visitor-home.tsx';
import { Island } from '../../web/island.tsx';
import { sharedOriginOf } from '../addresses.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { Paging } from './forms.ts';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

/** A profile's Challenge link names the `opponent`, and a kind's card the `kind`. */
const querystring = Type.Object({
  ...Paging.properties,
  opponent: Type.Optional(Type.String()),
  kind: Type.Optional(Type.String()),
});

export function homePage(app: App, parlour: Parlour): void {
  app.get(
    '/',
    { config: { anonymous: true, guests: true }, schema: { querystring } },
    (request, reply) => {
      if (!request.login) return sendVisitorHome(parlour, reply);
      const { before, kind, opponent } = request.query;
      if (request.login.user.role === 'guest') return sendGuestHome(parlour, reply, before);
      return sendHome(parlour, reply, { form: 'new-game', values: { kind, opponent } }, before);
    },
  );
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
    origin: sharedOriginOf(reply.request),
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

async function sendGuestHome(
  parlour: Parlour,
  reply: FastifyReply,
  before?: string,
): Promise<FastifyReply> {
  const { accounts, database, games, time } = parlour;
  const me = userOf(reply.request);
  const { username } = me;
  const content = (
    <GuestHome
      games={await loadMyGames({ games: (filter) => games.list(me, filter) }, username, before)}
      tournaments={await joinedTournaments(database.sql, me.id)}
      listing={{ kinds: kindInfosOf(parlour.kinds), username, now: time.now() }}
      signUpIsOpen={accounts.signUpIsOpen}
    />
  );
  return sendPage(reply, { title, content });
}

async function sendVisitorHome(parlour: Parlour, reply: FastifyReply): Promise<FastifyReply> {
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
    <VisitorHome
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
    if (adapter.kind && adapter.entrance) {
      entrances[adapter.kind] = await adapter.entrance(parlour, request);
    }
  }
  return entrances;
}
