import { type Expression, sql as raw } from 'kysely';
import { MOST_SEATS } from '../engine/kind.ts';
import { itemAt } from '../engine/lists.ts';
import type { Status } from '../protocol/game.ts';
import type { Sql } from './driver.ts';
import type { GameRecord } from './game-record.ts';
import { withSeats } from './games.ts';
import { prepared } from './prepared.ts';

/** Word for word as in the index of such seats, which is used only if it is. */
const notEnded = raw<boolean>`not ended`;

interface ListQuery {
  /** Who is asking: an open game that is not public is listed only for its players. */
  viewerId: string;
  playerId?: string;
  kind?: string;
  status?: Status;
  limit: number;
  before?: number;
}

/** Newest first. `next` is the `before` of the following page. */
export async function listGames(
  sql: Sql,
  { viewerId, playerId, kind, status, limit, before }: ListQuery,
): Promise<{ records: GameRecord[]; next: number | null }> {
  let query = sql
    .selectFrom('games')
    .selectAll('games')
    .where((eb) =>
      eb.or([eb('status', '<>', 'open'), eb('public', '=', true), holdsSeat(viewerId, MOST_SEATS)]),
    )
    .limit(limit + 1);

  // Each filter is put so that one index both finds the rows and orders them.
  const serial = raw.ref<number>(playerId === undefined ? 'serial' : 'game_serial');
  if (playerId === undefined) {
    query = query.where('listed', '=', true);
    if (kind) query = query.where('kind', '=', kind);
  } else {
    let seated = query.innerJoin('seats', 'game_id', 'id').where('player_id', '=', playerId);
    // A tournament game that they never came to is not theirs. Only they see it while they still may.
    const came = raw<boolean>`(absent >> seat) & 1 = 0`;
    seated = seated.where((eb) => (playerId === viewerId ? eb.or([came, notEnded]) : came));
    // The games of an attempt would give its marks away.
    if (playerId !== viewerId) seated = seated.where('attempt_id', 'is', null);
    // The computer may hold several seats of one game.
    seated = seated.where((eb) => eb.not(holdsSeat(playerId, raw.ref('seats.seat'))));
    const unfinished = status && status !== 'ended';
    if (unfinished) seated = seated.where(notEnded);
    if (kind) seated = seated.where(unfinished ? 'games.kind' : 'seats.kind', '=', kind);
    query = seated;
  }
  if (status) query = query.where('status', '=', status);
  if (before !== undefined) query = query.where(serial, '<', before);

  const rows = await query.orderBy(serial, 'desc').execute();
  const page = rows.slice(0, limit);
  const next = rows.length > limit ? itemAt(page, limit - 1).serial : null;
  return { records: await withSeats(sql, page), next };
}

/** Whether the player has one of the game's seats below that one. */
function holdsSeat(playerId: string, below: number | Expression<number>): Expression<boolean> {
  return raw<boolean>`(select count(*) from seats as held
    where held.game_id = games.id and held.player_id = ${playerId} and held.seat < ${below}) > 0`;
}

const unfinishedGames = prepared((sql, playerId: string) =>
  sql
    .selectFrom('seats')
    .innerJoin('games', 'id', 'game_id')
    .select(['id', 'games.kind', 'seat', 'awaiting'])
    .where('player_id', '=', playerId)
    .where(notEnded)
    .orderBy(raw`attempt_id is null`)
    .orderBy('game_serial'),
);

/** Oldest first, but an attempt's leads, so that classmates' challenges cannot bury it. */
export async function unfinishedGameIds(
  sql: Sql,
  playerId: string,
  { kinds, awaited = false }: { kinds?: string[]; awaited?: boolean } = {},
): Promise<string[]> {
  return (await unfinishedGames(sql, playerId))
    .filter((game) => !kinds || kinds.includes(game.kind))
    .filter((game) => !awaited || (game.awaiting >> game.seat) & 1)
    .map(({ id }) => id);
}

const unfinishedCounts = prepared((sql, userId: string) =>
  sql
    .selectFrom('games')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('creator_id', '=', userId)
    .where('reason', 'is', null),
);

export async function countUnfinishedCreatedBy(sql: Sql, userId: string): Promise<number> {
  return itemAt(await unfinishedCounts(sql, userId), 0).count;
}

export async function overdueGameIds(sql: Sql, playTime: number): Promise<string[]> {
  const query = sql.selectFrom('games').select('id').where('deadline', '<=', playTime);
  return (await query.execute()).map(({ id }) => id);
}

/** The games in which nobody else has a seat, unless it is the player's own stand-in. */
export async function loneGameIds(sql: Sql, playerId: string, handId: string): Promise<string[]> {
  const others = sql
    .selectFrom('seats as other')
    .select('other.seat')
    .where('other.game_id', '=', raw.ref<string>('seats.game_id'))
    .where('other.player_id', 'not in', [playerId, handId]);
  const rows = await sql
    .selectFrom('seats')
    .select('game_id')
    .where('player_id', '=', playerId)
    .where((eb) => eb.not(eb.exists(others)))
    .execute();
  return rows.map(({ game_id }) => game_id);
}
