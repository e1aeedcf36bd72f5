import { csv, type Row } from '../protocol/csv.ts';
import type { Entrant, Pairing, Tournament } from '../protocol/tournament.ts';

export function standingsCsv({ standings, format }: Tournament): AsyncGenerator<string> {
  const swissOnly = format === 'swiss' ? (['byes', 'buchholz'] as const) : [];
  const figures = ['points', 'won', 'drawn', 'lost', ...swissOnly, 'sonnebornBerger'] as const;
  const rows = standings.map((standing): Row => [
    standing.rank,
    nameOf(standing),
    standing.bot ? 'yes' : 'no',
    ...figures.map((name) => standing[name]),
    standing.status,
  ]);
  return csv(['rank', 'username', 'bot', ...figures, 'status'], rows);
}

/** The points are two numbers, since a spreadsheet takes "1-0" for a date. */
export function pairingsCsv(pairings: AsyncIterable<Pairing>): AsyncGenerator<string> {
  async function* rows(): AsyncGenerator<Row> {
    for await (const { number, round, seats, result, gameId } of pairings) {
      const [first, second] = seats.map(nameOf);
      const [firstPoints, secondPoints] = result?.points ?? [];
      yield [number, round, first, second, firstPoints, secondPoints, result?.reason, gameId];
    }
  }
  return csv(
    ['number', 'round', 'first', 'second', 'firstPoints', 'secondPoints', 'reason', 'gameId'],
    rows(),
  );
}

function nameOf({ username }: Entrant): string {
  return username ?? '(deleted)';
}
