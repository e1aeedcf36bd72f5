import { csv } from '../../protocol/csv.ts';
import type { StudentRow } from '../../store/students.ts';

export interface GradedStudent extends StudentRow {
  /** One for each assignment. */
  marks: (number | null)[];
}

/** Only Brightspace's lists have it. It must come last, and their marks need a suffix. */
const END_OF_LINE = 'End-of-Line Indicator';

/** The class list's own id columns and then the marks, as a school's system takes them back. */
export function marksCsv(
  names: string[],
  students: Pick<GradedStudent, 'username' | 'listCells' | 'marks'>[],
): AsyncGenerator<string> {
  const listed = new Set(
    students.flatMap(({ listCells }) => listCells.map((cell) => cell.heading)),
  );
  const isBrightspace = listed.delete(END_OF_LINE);
  const headings = [...listed];
  // A school's system would take this for more marks, so it is there only if someone has no ids.
  const needsUsername = listed.size === 0 || students.some(({ listCells }) => !listCells.length);

  const header = [
    ...headings,
    ...(needsUsername ? ['Parlour username'] : []),
    ...names.map((name) => (isBrightspace ? `${name} Points Grade` : name)),
    ...(isBrightspace ? [END_OF_LINE] : []),
  ];
  const rows = students.map(({ listCells, username, marks }) => [
    ...headings.map((heading) => listCells.find((cell) => cell.heading === heading)?.value),
    ...(needsUsername ? [username] : []),
    ...marks,
    ...(isBrightspace ? ['#'] : []),
  ]);
  return csv(header, rows);
}
