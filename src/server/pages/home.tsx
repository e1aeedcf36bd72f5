import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { GuestHome } from '../../web/home/guest-home.tsx';
import { Home, type HomeProps } from '../../web/home/home.tsx';
import { loadMyGames, loadRoom, type Source } from '../../web/home/lists.ts';
import type { Draft } from '../../web/home/new-game.tsx';
import { Island } from '../../web/island.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { originOf, Paging } from './forms.ts';
import { kindInfos as kinds } from './kind-info.ts';
import { sendPage } from './render.tsx';

const title = 'Play';
/** A profile's Challenge link names the `opponent`. */
const querystring = Type.Object({ ...Paging.properties, opponent: Type.Optional(Type.String()) });

export function homePage(app: App, parlour: Parlour): void {
  app.get('/', { config: { anonymous: true }, schema: { querystring } }, (request, reply) => {
    if (!request.login) return sendGuestHome(parlour, reply);
    const { before, opponent } = request.query;
    return sendHome(parlour, reply, { values: { opponent } }, before);
  });
}

export async function sendHome(
  { games, rankings, time }: Parlour,
  reply: FastifyReply,
  draft: Draft,
  before?: string,
): Promise<FastifyReply> {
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
    serverTime: timeText(time.now()),
    origin: originOf(reply.request),
    myGames: await loadMyGames(source, me.username, before),
    room: await loadRoom(source, me.username, kinds),
  };
  const content = (
    <Island props={props}>
      <Home {...props} />
    </Island>
  );
  return sendPage(reply, { title, entry: 'home', content });
}

async function sendGuestHome(
  { rankings, time }: Parlour,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const topTens = await Promise.all(
    kinds.map(async ({ name }) => ({
      kind: name,
      community: await rankings.anonymousTopTen(name),
    })),
  );
  const content = <GuestHome kinds={kinds} serverTime={timeText(time.now())} topTens={topTens} />;
  return sendPage(reply, { title, content });
}

const clockFormat = new Intl.DateTimeFormat('en-GB', { timeStyle: 'long' });
const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

function timeText(now: number): string {
  return `${clockFormat.format(now)} on ${dateFormat.format(now)}`;
}
