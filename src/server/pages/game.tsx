import { Type } from 'typebox';
import { hasReview } from '../../play/computer-of.ts';
import type { HostedKind } from '../../play/kinds.ts';
import { ById, SeatNumber } from '../../protocol/common.ts';
import type { Game } from '../../protocol/game.ts';
import { AdminLink } from '../../web/admin/parts.tsx';
import { clockText } from '../../web/fields/clock.tsx';
import { FailureReports } from '../../web/game/failure-reports.tsx';
import { guardBoard } from '../../web/game/guard-board.tsx';
import { titleOf } from '../../web/game/headline.ts';
import { NoScript } from '../../web/game/no-script.tsx';
import { GamePage, type GameProps } from '../../web/game/page.tsx';
import { isDrawnByServer, Placeholder } from '../../web/game/placeholder.tsx';
import { type RatingSource, ratingsIn } from '../../web/game/ratings.ts';
import { GameSession } from '../../web/game/session.ts';
import { Island } from '../../web/island.tsx';
import { unusualOptions } from '../../web/kind-info.ts';
import { sharedOriginOf } from '../addresses.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { snapshotOf } from './game-snapshot.ts';
import { posterFor } from './invitation.tsx';
import { boardFilesOf } from './kind-files.ts';
import { kindInfoOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

// A link with a mangled turn still leads to the game.
const querystring = Type.Object({ turn: Type.Optional(Type.Unknown()) });
const BySeat = Type.Object({ ...ById.properties, seat: SeatNumber });
const forPage = { config: { guests: 'game' }, schema: { params: ById, querystring } } as const;
const forComputer = { params: BySeat, body: Type.Object({ username: Type.String() }) };

export function gamePages(app: App, parlour: Parlour): void {
  const { accounts, adapters, games, lobby, rankings, reports } = parlour;
  const ratingSource: RatingSource = {
    profile: async (name) => rankings.profile(await accounts.named(name)),
    history: async (name, kind) => rankings.ratingHistory(await accounts.named(name), kind),
  };

  app.get('/games/:id', forPage, async (request, reply) => {
    const user = userOf(request);
    const stored = await games.open(request.params.id, user);
    const { cursor, fingerprint, summary } = await snapshotOf(stored, user, games);
    const { game } = summary;
    const { kind } = stored;
    const kindTitle = kind.title;
    const { turn } = request.query;
    const isHost = game.status === 'open' && summary.seat !== null;

    const props: GameProps = {
      username: user.username,
      kindTitle,
      caption: captionOf(kind, game),
      playsOn: kind.rules.playOnWithout !== undefined,
      hasReview: hasReview(kind, game.options),
      boardPath: boardFilesOf(kind).script.path,
      summary,
      cursor,
      fingerprint,
      ratings: await ratingsIn(game, ratingSource),
      origin: sharedOriginOf(request),
      poster: isHost ? await posterFor(parlour, request, { sort: 'game', id: game.id }) : null,
      turn: typeof turn === 'string' && /^\d{1,9}$/.test(turn) ? Number(turn) : null,
    };
    const title = titleOf(kindTitle, game);
    let drawn = <Placeholder title={title} />;
    if (isDrawnByServer(cursor)) {
      const { events } = stored.history.tail(summary.seat, 0, cursor);
      const board = guardBoard(kind.board.drawn, (err) =>
        request.log.error({ err, kind: kind.id }, 'A board threw'),
      );
      const session = new GameSession(board, summary, events, user.username);
      drawn = <GamePage {...props} session={session} />;
    }
    const [form] = adapters.flatMap(
      (each) => (each.kind === kind.id && each.form?.(game.id)) || [],
    );
    const content = (
      <>
        <NoScript {...props} form={form} />
        <div id="reports">
          <FailureReports reports={await reports.of(game.id, user)} username={user.username} />
        </div>
        <Island props={props}>{drawn}</Island>
        {user.role === 'admin' && !stored.record.attemptId && (
          <AdminLink href={`/admin/games/${game.id}`}>Void this game or its score…</AdminLink>
        )}
      </>
    );
    return sendPage(reply, { title, entry: 'game', board: kind, content });
  });

  app.post('/games/:id/seats/:seat', { schema: { params: BySeat } }, async (request, reply) => {
    const { id, seat } = request.params;
    await lobby.takeSeat(id, userOf(request), seat);
    return reply.redirect(`/games/${id}`, 303);
  });

  app.post('/games/:id/seats/:seat/computer', { schema: forComputer }, async (request, reply) => {
    const { id, seat } = request.params;
    await lobby.giveSeat(id, userOf(request), seat, request.body.username);
    return reply.redirect(`/games/${id}`, 303);
  });
}

function captionOf(kind: HostedKind, { clock, options, rated }: Game): string {
  const unusual = unusualOptions(kindInfoOf(kind), options).join(', ');
  const parts = [kind.title, unusual, clock && clockText(clock), rated && 'Rated'];
  return parts.filter(Boolean).join(' · ');
}
