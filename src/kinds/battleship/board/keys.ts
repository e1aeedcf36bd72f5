import type { Cell } from 'parlour/kind';

const LEAP = 10;

export function clampCell({ row, column }: Cell, size: number): Cell {
  const clamp = (number: number): number => Math.min(size, Math.max(1, number));
  return { row: clamp(row), column: clamp(column) };
}

/** Where a key takes a chart's cursor, or `null` if the key is for something else. */
export function stepBy(event: KeyboardEvent, { row, column }: Cell, size: number): Cell | null {
  const step = event.shiftKey ? LEAP : 1;
  const targets: Partial<Record<string, Cell>> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - LEAP, column },
    PageDown: { row: row + LEAP, column },
    Home: { row: event.ctrlKey ? 1 : row, column: 1 },
    End: { row: event.ctrlKey ? size : row, column: size },
  };
  const target = targets[event.key];
  return target ? clampCell(target, size) : null;
}
