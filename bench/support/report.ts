import { itemAt } from '../../src/engine/lists.ts';

export type Target = { name: string; value: number } & ({ atLeast: number } | { atMost: number });

export function percentile(values: number[], percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return itemAt(sorted, Math.ceil((sorted.length * percent) / 100) - 1);
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** In Markdown, as the docs have it. Each row maps the headings to its cells. */
export function printTable(rows: Record<string, string | number>[]): void {
  const headings = Object.keys(itemAt(rows, 0));
  const body = rows.map((row) => Object.values(row).map(written));
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...body].map((cells) => itemAt(cells, column).length)),
  );
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body].map((cells) =>
    cells.map((cell, column) => cell.padEnd(itemAt(widths, column))).join(' | '),
  );
  console.log(`\n${lines.map((line) => `| ${line} |`).join('\n')}`);
}

/** Prints the targets and exits, with status 1 if any was missed. */
export function conclude(targets: Target[]): never {
  const rows = targets.map((target) => ({
    Measure: target.name,
    Value: target.value,
    Target: 'atLeast' in target ? `≥ ${written(target.atLeast)}` : `≤ ${written(target.atMost)}`,
    Verdict: isMet(target) ? 'met' : 'MISSED',
  }));
  if (rows.length > 0) printTable(rows);
  process.exit(targets.every(isMet) ? 0 : 1);
}

function isMet(target: Target): boolean {
  return 'atLeast' in target ? target.value >= target.atLeast : target.value <= target.atMost;
}

function written(cell: string | number): string {
  if (typeof cell === 'string') return cell;
  const digits =
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return cell.toLocaleString('en-GB', digits);
}
