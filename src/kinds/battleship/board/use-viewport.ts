import { type RefObject, useEffect, useRef, useState } from 'parlour/board';
import { type Cell, range } from 'parlour/kind';
import { clampCell } from './keys.ts';

/** The rows or columns that are drawn beyond each edge of the sight. */
const MARGIN = 2;

/** The part of a chart that is scrolled into sight: its first cell, and its width in cells. */
export interface Sight extends Cell {
  across: number;
}

interface Viewport {
  scroller: RefObject<HTMLDivElement | null>;
  sea: RefObject<HTMLDivElement | null>;
  sight: Sight;
  onScroll: () => void;
  /** Scrolls the cell to the middle. */
  centre: (cell: Cell) => void;
  /** The same, unless the cell is in sight already. */
  reveal: (cell: Cell) => void;
  cellUnder: (at: MouseEvent) => Cell;
}

/** A big chart scrolls, and only the cells in sight exist, so its size costs the page nothing. */
export function useViewport(size: number): Viewport {
  const scroller = useRef<HTMLDivElement>(null);
  const sea = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState<Sight>({ row: 1, column: 1, across: Math.min(size, 10) });
  const cellWidth = (): number => (sea.current?.getBoundingClientRect().width ?? 0) / size || 1;

  function measure(): Sight {
    if (!scroller.current || !sea.current) return sight;
    const { scrollTop, scrollLeft, clientWidth, scrollWidth } = scroller.current;
    const cells = (pixels: number): number => Math.round(pixels / cellWidth());
    const across = size - cells(scrollWidth - clientWidth);
    return { row: cells(scrollTop) + 1, column: cells(scrollLeft) + 1, across };
  }

  function onScroll(): void {
    const now = measure();
    setSight((was) =>
      was.row === now.row && was.column === now.column && was.across === now.across ? was : now,
    );
  }

  useEffect(() => {
    const observer = new ResizeObserver(onScroll);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  function centre({ row, column }: Cell): void {
    const before = Math.floor(measure().across / 2) + 1;
    scroller.current?.scrollTo((column - before) * cellWidth(), (row - before) * cellWidth());
    onScroll();
  }

  function reveal(cell: Cell): void {
    const now = measure();
    const seen = (axis: keyof Cell): boolean =>
      cell[axis] >= now[axis] && cell[axis] < now[axis] + now.across;
    if (!seen('row') || !seen('column')) centre(cell);
  }

  const cellUnder = (at: MouseEvent): Cell => cellAtPoint(at, sea.current, size);
  return { scroller, sea, sight, onScroll, centre, reveal, cellUnder };
}

/** The cell under the pointer, in an element that shows a whole board. */
export function cellAtPoint(at: MouseEvent, board: Element | null, size: number): Cell {
  const { top, left, width } = board?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  const cells = (pixels: number): number => Math.floor((pixels / width) * size) + 1;
  return clampCell({ row: cells(at.clientY - top), column: cells(at.clientX - left) }, size);
}

/** The rows or columns to draw: those in sight, and the cursor's, so that the focus is never lost. */
export function linesToDraw(axis: keyof Cell, sight: Sight, cursor: Cell, size: number): number[] {
  const first = Math.max(1, sight[axis] - MARGIN);
  const lines = range(first, Math.min(size, sight[axis] + sight.across + MARGIN - 1));
  return lines.includes(cursor[axis]) ? lines : [...lines, cursor[axis]].sort((a, b) => a - b);
}
