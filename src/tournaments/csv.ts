import { type Options, stringify } from 'csv-stringify/sync';
import type { Entrant, Pairing, Tournament } from '../protocol/tournament.ts';

type Row = (string | number | null | undefined)[];

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_AT_ONCE = 250;
const forSpreadsheets: Options = { escape_formulas: true, record_delimiter: 'windows' };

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

async function* csv(header: Row, rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<string> {
  let batch = [header];
  yield BYTE_ORDER_MARK;
  for await (const row of rows) {
    if (batch.push(row) < ROWS_AT_ONCE) continue;
    yield stringify(batch, forSpreadsheets);
    batch = [];
  }
  yield stringify(batch, forSpreadsheets);
}

function nameOf({ username }: Entrant): string {
  return username ?? '(deleted)';
}
