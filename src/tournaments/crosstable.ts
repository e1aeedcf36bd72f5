import { itemAt, range } from '../engine/lists.ts';
import type { Corner, Crosstable, Mark, Tournament } from '../protocol/tournament.ts';
import type { Sql } from '../store/driver.ts';
import { type PairingRow, pairingsBetween, pairingsOf } from '../store/pairings.ts';
import { describeEntrant, type Ranked } from './standings.ts';

/** A class of 32, at two games a pair, fits in one answer. */
const MOST_MARKS = 2048;

/** One part of the crosstable, whose cost is the same however large the tournament. */
export async function readCrosstable(
  sql: Sql,
  { id, format, gamesPerPair, round }: Tournament,
  ranked: Ranked[],
  corner: Corner,
): Promise<Crosstable> {
  const isSwiss = format === 'swiss';
  const size = Math.floor(Math.sqrt(MOST_MARKS / (gamesPerPair ?? 2)));
  const [top, left] = [corner.top ?? 0, isSwiss ? 0 : (corner.left ?? 0)];
  const numbers = ranked.map(({ number }) => number);
  const places = new Map(numbers.map((number, place) => [number, place]));
  const rows = numbers.slice(top, top + size);
  const columns = isSwiss ? range(1, round) : numbers.slice(left, left + size);
  const cells = rows.map(() => columns.map((): Mark[] => []));

  const read = async (): Promise<PairingRow[]> => {
    if (rows.length === 0 || columns.length === 0) return [];
    if (isSwiss) return pairingsOf(sql, id, rows);
    const asFirst = await pairingsBetween(sql, id, rows, columns);
    return [...asFirst, ...(await pairingsBetween(sql, id, columns, rows))];
  };
  const byNumber = new Map((await read()).map((pairing) => [pairing.number, pairing]));
  for (const pairing of [...byNumber.values()].sort((a, b) => a.number - b.number)) {
    const { first, second, game_id: gameId, ending: reason } = pairing;
    for (const [seat, own] of (second === null ? [first] : [first, second]).entries()) {
      const other = seat === 0 ? second : first;
      const heading = isSwiss ? pairing.round : other;
      cells[rows.indexOf(own)]?.[columns.indexOf(heading ?? -1)]?.push({
        gameId,
        opponent: other === null ? null : (places.get(other) ?? null),
        points: reason && itemAt([pairing.first_points, pairing.second_points], seat),
        reason,
      });
    }
  }
  const entrants = ranked.map(({ standing }) => describeEntrant(standing));
  return { top, left, size, entrants, cells };
}
