import { Type } from 'typebox';
import { loadBoard } from '../../games/boards.ts';
import { kindNamed } from '../../games/kinds.ts';
import { ById, SeatNumber } from '../../shapes/common.ts';
import type { Game } from '../../shapes/game.ts';
import { clockText } from '../../web/fields/clock.tsx';
import { fingerprintOf } from '../../web/game/fingerprint.ts';
import { GamePage, type GameProps } from '../../web/game/page.tsx';
import { type RatingSource, ratingsIn } from '../../web/game/ratings.ts';
import { Sitting } from '../../web/game/sitting.ts';
import { Island } from '../../web/island.tsx';
import { displayName } from '../../web/player-name.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { originOf } from './forms.ts';
import { sendPage } from './render.tsx';

// A link with a mangled turn still leads to the game.
const querystring = Type.Object({ turn: Type.Optional(Type.Unknown()) });
const BySeat = Type.Object({ ...ById.properties, seat: SeatNumber });

export function gamePages(app: App, { accounts, games, lobby, rankings }: Parlour): void {
  const ratingSource: RatingSource = {
    profile: async (name) => rankings.profile(await accounts.named(name)),
    history: async (name, kind) => rankings.ratingHistory(await accounts.named(name), kind),
  };

  app.get('/games/:id', { schema: { params: ById, querystring } }, async (request, reply) => {
    const user = userOf(request);
    const query = { after: 0, summary: true };
    const { events, cursor, summary } = await games.update(request.params.id, user, query);
    if (!summary) throw new Error('A summary was asked for');
    const { game } = summary;
    const { turn } = request.query;

    const props: GameProps = {
      username: user.username,
      caption: captionOf(game),
      summary,
      cursor,
      fingerprint: fingerprintOf(events),
      ratings: await ratingsIn(game, ratingSource),
      origin: originOf(request),
      turn: typeof turn === 'string' && /^\d{1,9}$/.test(turn) ? Number(turn) : null,
    };
    const sitting = new Sitting(await loadBoard(game.kind), summary, events);
    const content = (
      <Island props={props}>
        <GamePage {...props} sitting={sitting} />
      </Island>
    );
    return sendPage(reply, { title: titleOf(game), entry: 'game', content });
  });

  app.post('/games/:id/seats/:seat', { schema: { params: BySeat } }, async (request, reply) => {
    const { id, seat } = request.params;
    await lobby.takeSeat(id, userOf(request), seat);
    return reply.redirect(`/games/${id}`, 303);
  });
}

function titleOf({ kind, seats }: Game): string {
  const names = seats.filter((player) => player !== null).map(displayName);
  return `${kindNamed(kind).title}: ${names.join(' v ')}`;
}

function captionOf({ kind, clock, rated }: Game): string {
  return [kindNamed(kind).title, clock && clockText(clock), rated && 'Rated']
    .filter(Boolean)
    .join(' · ');
}
