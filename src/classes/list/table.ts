import { analyse } from 'chardet';
import { CsvError, parse } from 'csv-parse/sync';
import { malformed } from '../../protocol/problem.ts';
import { findHeadingRow } from './layout.ts';
import { readSheets } from './workbook.ts';

const DELIMITERS = ['\t', ';', ','];
const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

/** The cells of a workbook, or of text however a spreadsheet saved it. */
export async function readTable(file: Buffer): Promise<string[][]> {
  const signature = file.toString('hex', 0, 4);
  if (signature === OLD_OFFICE) {
    throw malformed('That workbook is in the old .xls format, or has a password. Save it as CSV.');
  }
  return signature === ZIP ? readWorkbook(file) : readText(decode(file));
}

async function readWorkbook(file: Buffer): Promise<string[][]> {
  const sheets = (await readSheets(file)).map(({ name, rows }) => ({ name, rows: tidy(rows) }));
  const [list, other] = sheets.filter(({ rows }) => findHeadingRow(rows) > 0);
  if (list && other) {
    throw malformed(
      `The sheets "${list.name}" and "${other.name}" both hold a list. Save the one that you mean as CSV.`,
    );
  }
  return (list ?? sheets.find(({ rows }) => rows.length > 0))?.rows ?? [];
}

function readText(text: string): string[][] {
  if (text.includes('\0')) {
    throw malformed('That file is not text, or is UTF-16 with no mark. Save it as CSV in UTF-8.');
  }
  const attempts = DELIMITERS.map((delimiter) => parseRows(text, delimiter));
  const tables = attempts.flatMap((rows) => (rows instanceof CsvError ? [] : [rows]));
  const headed = tables.filter((rows) => findHeadingRow(rows) > 0);
  const broken = attempts.find((rows) => rows instanceof CsvError);
  if (broken && headed.length === 0 && tables.every((rows) => widthOf(rows) <= 1)) {
    throw malformed(
      `Row ${Number(broken.records) + 1} opens a quotation mark that is never closed`,
    );
  }
  // The wrong delimiter leaves a row whole, so the widest heading shows which is meant. Where there
  // is one column, a stray comma is the likeliest, and must be seen as a cell too many.
  return (headed.length > 0 ? headed : tables).reduce((best, rows) =>
    widthOf(rows) >= widthOf(best) ? rows : best,
  );
}

function widthOf(rows: string[][]): number {
  return (rows[findHeadingRow(rows) - 1] ?? rows.find((cells) => cells.some(Boolean)))?.length ?? 0;
}

function parseRows(text: string, delimiter: string): string[][] | CsvError {
  const record_delimiter = ['\r\n', '\n', '\r'];
  try {
    return tidy(
      parse(text, { delimiter, record_delimiter, relax_column_count: true, relax_quotes: true }),
    );
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** One line in each cell, without the marks that keep it text: `="007"`, `"007"` and `'007`. */
function tidy(rows: string[][]): string[][] {
  return rows.map((cells) =>
    cells.map((cell) =>
      cell
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .replace(/^=?"(.*)"$|^'(.*)'$|^'(?=[\d-])/, '$1$2'),
    ),
  );
}

function decode(file: Buffer): string {
  // On a short list chardet cannot tell the one-byte encodings apart, and takes Søren for Sřren.
  // The line's end is for a last letter, such as é, that it would take for UTF-8 cut short.
  const unicode = analyse(Buffer.concat([file, Buffer.from('\n')])).find(({ name }) =>
    /^UTF-(8|16)/.test(name),
  );
  // Some releases of Node take Windows-1252 for Latin-1, and so lose "Š" and "œ", except in a stream.
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(file, { stream: true });
}
