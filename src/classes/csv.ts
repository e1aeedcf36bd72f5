import type { Student } from '../protocol/class.ts';
import { csv } from '../protocol/csv.ts';

/** The list's own columns come first, so that the school's system knows each row. */
export function studentsCsv(students: Student[]): AsyncGenerator<string> {
  const cells = students.flatMap(({ listCells }) => listCells);
  const headings = [...new Set(cells.map(({ heading }) => heading))];
  const rows = students.map(({ listCells, realName, username, joined, declined, managed }) => {
    const otherwise = declined ? 'left' : 'invited';
    return [
      ...headings.map((heading) => listCells.find((cell) => cell.heading === heading)?.value),
      realName,
      username,
      joined ? 'joined' : otherwise,
      managed ? 'managed' : 'own',
    ];
  });
  return csv([...headings, 'Real name', 'Parlour username', 'Status', 'Account'], rows);
}
