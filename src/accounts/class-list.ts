import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';

const DELIMITERS = [',', ';', '\t'];

/** A cell of the `username` column, with its row as a spreadsheet numbers it. */
export interface Entry {
  row: number;
  name: string;
  /** The row has more cells than the header, so `name` may come from another column. */
  overflows: boolean;
}

interface Table {
  width: number;
  entries: Entry[];
}

/** Reads a CSV file however a spreadsheet saved it. */
export function parseClassList(file: Buffer): Entry[] {
  if (['504b0304', 'd0cf11e0'].includes(file.toString('hex', 0, 4))) {
    throw new Error('That file is a workbook. Save it as CSV, and import that.');
  }
  const text = decode(file);
  const attempts = DELIMITERS.map((delimiter) => parseRows(text, delimiter));
  const tables = attempts.flatMap((rows) => (rows instanceof CsvError ? [] : findTable(rows)));
  // The wrong delimiter leaves a row whole, so the widest header shows which is meant.
  const [table] = tables.toSorted((a, b) => b.width - a.width);
  if (table?.entries.length === 0) throw new Error('The file has no names below "username"');
  if (table) return table.entries;

  const broken = attempts.find((rows) => rows instanceof CsvError);
  if (!broken) throw new Error('The file needs a column headed "username"');
  throw new Error(`Row ${Number(broken.records) + 1} opens a quotation mark that is never closed`);
}

function findTable(rows: string[][]): Table[] {
  const top = rows.findIndex((cells) => cells.some(isHeading));
  const header = rows[top];
  if (!header) return [];
  const column = header.findIndex(isHeading);
  if (header.findLastIndex(isHeading) !== column) {
    throw new Error(`Row ${top + 1} has more than one column headed "username"`);
  }
  const entries = rows.flatMap((cells, index) => {
    // Two lists pasted together repeat the header.
    if (index < top || !cells.some(Boolean) || cells.join() === header.join()) return [];
    const overflows = cells.slice(header.length).some(Boolean);
    return [{ row: index + 1, name: cells[column] ?? '', overflows }];
  });
  return [{ width: header.length, entries }];
}

function isHeading(cell: string): boolean {
  return /^user[\s_-]?name$/i.test(cell);
}

function parseRows(text: string, delimiter: string): string[][] | CsvError {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    }).map((cells) => cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')));
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

function decode(file: Buffer): string {
  // Some releases of Node take Windows-1252 for Latin-1, and so lose "Š" and "œ", except in a stream.
  return new TextDecoder(encodingOf(file)).decode(file, { stream: true });
}

function encodingOf(file: Buffer): string {
  // The header's letters show UTF-16 and its byte order, with or without a byte order mark.
  const offset = file.toString('latin1').toLowerCase().indexOf('u\0s\0e\0r\0');
  if (offset >= 0) return offset % 2 === 0 ? 'utf-16le' : 'utf-16be';
  return isUtf8(file) ? 'utf-8' : 'windows-1252';
}
