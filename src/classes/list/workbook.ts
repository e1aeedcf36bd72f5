import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { malformed, Problem } from '../../protocol/problem.ts';
import { listTooLarge, MOST_UNPACKED_BYTES } from './limits.ts';

export interface Sheet {
  name: string;
  rows: string[][];
}

export async function readSheets(file: Buffer): Promise<Sheet[]> {
  try {
    // The reader has no bound of its own, so it gets only what was unpacked within ours.
    const packed = Buffer.from(zipSync(withLeadingZeros(unpack(file)), { level: 0 }));
    const sheets = await readWorkbook(packed, { parseNumber: (digits) => digits });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map((cell) => String(cell ?? ''))),
    }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw malformed('That file is not an .xlsx workbook, or is damaged. Save the list as CSV.');
  }
}

/** A part gets no more room than it declares, so one that understates its size is cut short. */
function unpack(file: Buffer): Unzipped {
  let bytes = 0;
  return unzipSync(file, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      bytes += Math.max(size, originalSize);
      if (bytes > MOST_UNPACKED_BYTES) throw listTooLarge('20 MB once a workbook is unpacked');
      return true;
    },
  });
}

/** The number 501 in the format `00000` is the id 00501, and the reader knows no such formats. */
function withLeadingZeros(parts: Unzipped): Unzipped {
  const widths = zeroWidths(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  const pad = (sheet: string): string =>
    sheet.replace(
      /(<c (?![^>]*\bt="[^n])[^>]*\bs="(\d+)"[^>]*><v>)(\d+)(?:\.0)?(?=<)/g,
      (_cell, start: string, style: string, digits: string) =>
        start + digits.padStart(widths[Number(style)] ?? 0, '0'),
    );
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [
      name,
      name.startsWith('xl/worksheets/') ? strToU8(pad(strFromU8(part))) : part,
    ]),
  );
}

/** For each style of cell, the number of digits that it fills with zeros. */
function zeroWidths(styles: string): number[] {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const formats = [...styles.matchAll(/<numFmt [^>]*formatCode="(0{2,30})"[^>]*>/g)];
  const widths = new Map(formats.map(([tag, zeros = '']) => [formatOf(tag), zeros.length]));
  const [cellStyles = ''] = /<cellXfs.*<\/cellXfs>/s.exec(styles) ?? [];
  return [...cellStyles.matchAll(/<xf\b[^>]*>/g)].map(([tag]) => widths.get(formatOf(tag)) ?? 0);
}
