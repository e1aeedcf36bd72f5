import { type Options, stringify } from 'csv-stringify/sync';

export type Row = (string | number | null | undefined)[];

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_AT_ONCE = 250;
const forSpreadsheets: Options = { escape_formulas: true, record_delimiter: 'windows' };

/** A file for a spreadsheet, in pieces. No cell, the header's included, can run as a formula. */
export async function* csv(
  header: Row,
  rows: Iterable<Row> | AsyncIterable<Row>,
): AsyncGenerator<string> {
  let batch = [header];
  yield BYTE_ORDER_MARK;
  for await (const row of rows) {
    if (batch.push(row) < ROWS_AT_ONCE) continue;
    yield stringify(batch, forSpreadsheets);
    batch = [];
  }
  yield stringify(batch, forSpreadsheets);
}
