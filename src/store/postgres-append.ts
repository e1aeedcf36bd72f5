import type { Append } from './driver.ts';

/**
 * A whole group of changes in one round trip. A game's row moves on only from the revision before,
 * and only then is its change stored and its notice sent, so a stale one fails no other.
 */
export const APPEND = `
  with advanced as (
    update games
    set revision = next.revision, awaiting = next.awaiting,
      absent = next.absent, programs = next.programs, turns = next.turns,
      awaited_since = next.awaited_since::json, clock = next.clock::json, deadline = next.deadline
    from json_to_recordset($1) as next (
      serial bigint, revision integer, at bigint, events text,
      seat integer, key text, action text, before integer, after integer,
      awaiting integer, absent integer, programs integer, turns integer,
      awaited_since text, clock text, deadline bigint, payload text)
    where games.serial = any($2::bigint[])
      and games.serial = next.serial and games.revision = next.revision - 1
    returning next.*
  ), stored as (
    insert into changes (game_serial, revision, at, events, seat, key, action, before, after)
    select serial, revision, at, events::json, seat, key, action::json, before, after from advanced
  )
  select array_agg(serial::float8) as serials,
    count(case when payload is not null then pg_notify($3, payload)::text end)
  from advanced`;

/** For a connection that plans it once, perhaps while the games are still few enough to scan. */
export const APPEND_SETTINGS = [
  'set plan_cache_mode = force_generic_plan',
  'set enable_seqscan = off',
];

export interface Appended {
  serials: number[] | null;
}

export function valuesOf(
  appends: readonly Append[],
  channel: string,
  payloadOf: (append: Append) => string | null,
): unknown[] {
  // Rows are locked in one order, so that two nodes' groups cannot wait for each other.
  const sorted = appends.toSorted((a, b) => a.row.serial - b.row.serial);
  const rows = sorted.map((append) => ({ ...append.row, payload: payloadOf(append) }));
  return [JSON.stringify(rows), `{${rows.map(({ serial }) => serial).join()}}`, channel];
}

export function staleAmong(appends: readonly Append[], [appended]: Appended[]): Set<Append> {
  const stored = new Set(appended?.serials);
  return new Set(appends.filter(({ row }) => !stored.has(row.serial)));
}
