import {
  type ComponentChildren,
  type JSX,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'parlour/board';
import { type Cell, range, sameCell } from 'parlour/kind';
import { stepBy } from './keys.ts';
import { type Landmarks, Overview } from './overview.tsx';
import { Vessel } from './ship.tsx';
import { linesToDraw, useViewport } from './use-viewport.ts';
import { capitalised, nameCell } from './words.ts';

/** The biggest board that fits a phone whole. */
const SMALL_SIZE = 10;

/** What a cell holds, in words and for the stylesheet. */
export interface Look {
  words: string;
  marks: string[];
  /** The initial of the ship that was hit. */
  letter?: string;
  /** From 0 to 100. */
  heat?: number;
}

export interface Controls {
  /** A click, a tap, Enter or Space. `again` marks the second half of a double click. */
  onChoose?: (cell: Cell, again: boolean) => void;
  /** Has the first say on a key, and tells whether it used it. */
  onKey?: (key: string, cell: Cell) => boolean;
  /** A key has moved the cursor. */
  onStep?: (cell: Cell) => void;
  onPress?: (press: PointerEvent, cell: Cell, cellUnder: (at: MouseEvent) => Cell) => void;
  onLeave?: () => void;
}

interface ChartProps {
  title: string;
  /** Stands beside the title, and is read out with the grid. */
  status: string;
  /** Unique on the page. */
  id: string;
  size: number;
  landmarks: Landmarks;
  look: (cell: Cell) => Look;
  /** A cell to bring into sight, whenever it is a new object. */
  spotlight: Cell | undefined;
  controls?: Controls;
  /** Whether choosing a cell does something now. */
  active?: boolean;
  takesFocus?: boolean;
  children?: ComponentChildren;
}

/** One fleet's waters: a labelled grid with one tab stop. */
export function Chart(props: ChartProps): JSX.Element {
  const { title, id, size, landmarks, spotlight, controls = {} } = props;
  const viewport = useViewport(size);
  const { sea, sight } = viewport;
  const [cursor, setCursor] = useState<Cell>({ row: 1, column: 1 });
  // A touch screen draws no ring around the focus, so Go to cell leaves a mark of its own.
  const [sought, setSought] = useState<Cell | null>(null);
  const wantsFocus = useRef(props.takesFocus ?? false);

  useLayoutEffect(() => {
    if (wantsFocus.current) sea.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    wantsFocus.current = false;
  }, [cursor]);

  useEffect(() => {
    if (!spotlight) return;
    viewport.reveal(spotlight);
    if (!sea.current?.contains(document.activeElement)) setCursor(spotlight);
  }, [spotlight]);

  function focusOn(cell: Cell): void {
    wantsFocus.current = true;
    setCursor({ ...cell });
  }

  function choose(cell: Cell, again: boolean): void {
    setSought(null);
    controls.onChoose?.(cell, again);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, metaKey, ctrlKey, repeat } = event;
    if (altKey || metaKey) return;
    const next = stepBy(event, cursor, size);
    if (next) {
      focusOn(next);
      setSought(null);
      controls.onStep?.(next);
    } else if (ctrlKey) return;
    else if (repeat || !controls.onKey?.(key, cursor)) {
      if (key !== 'Enter' && key !== ' ') return;
      if (!repeat) choose(cursor, false);
    }
    event.preventDefault();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget instanceof Node && sea.current?.contains(relatedTarget))) {
      controls.onLeave?.();
    }
  }

  function drawCell(cell: Cell): JSX.Element {
    const { words, marks, letter, heat } = props.look(cell);
    return (
      <div
        key={cell.column}
        role="gridcell"
        class={['sea-cell', ...marks.map((mark) => `sea-${mark}`)].join(' ')}
        style={`--column:${cell.column}${heat ? `;--heat:${heat}` : ''}`}
        tabIndex={sameCell(cell, cursor) ? 0 : -1}
        aria-colindex={cell.column}
        aria-label={`${capitalised(nameCell(cell))}: ${words}`}
        data-letter={letter}
        data-sought={sought && sameCell(cell, sought) ? '' : undefined}
        onFocus={() => setCursor((was) => (sameCell(was, cell) ? was : cell))}
        onClick={({ detail }) => choose(cell, detail > 1)}
        onPointerDown={(press) => controls.onPress?.(press, cell, viewport.cellUnder)}
      />
    );
  }

  const big = size > SMALL_SIZE;
  const columns = linesToDraw('column', sight, cursor, size);
  return (
    <section class="sea-chart" data-active={props.active ? '' : undefined}>
      <header>
        <h2 id={`${id}-title`}>{title}</h2>
        <p id={`${id}-status`}>{props.status}</p>
      </header>
      <div
        class={big ? 'sea-frame sea-big' : 'sea-frame'}
        style={`--size:${size}`}
        ref={viewport.scroller}
        tabIndex={-1}
        onScroll={viewport.onScroll}
      >
        <div class="sea-corner" />
        <Ruler axis="columns" size={size} />
        <Ruler axis="rows" size={size} />
        <div class="sea-water" ref={sea}>
          {landmarks.vessels.map((vessel) => (
            <Vessel key={vessel.ship} {...vessel} />
          ))}
          <div
            role="grid"
            aria-labelledby={`${id}-title`}
            aria-describedby={`${id}-status`}
            aria-rowcount={size}
            aria-colcount={size}
            onKeyDown={onKeyDown}
            onFocusOut={onFocusOut}
          >
            {linesToDraw('row', sight, cursor, size).map((row) => (
              <div key={row} role="row" aria-rowindex={row} style={`--row:${row}`}>
                {columns.map((column) => drawCell({ row, column }))}
              </div>
            ))}
          </div>
        </div>
      </div>
      {big && (
        <Overview
          {...{ title, size, landmarks, sight }}
          onPoint={viewport.centre}
          onGo={(cell) => {
            viewport.centre(cell);
            viewport.scroller.current?.scrollIntoView({ block: 'nearest' });
            focusOn(cell);
            setSought(cell);
          }}
        />
      )}
      {props.children}
    </section>
  );
}

function Ruler({ axis, size }: { axis: 'rows' | 'columns'; size: number }): JSX.Element {
  return (
    <div class={`sea-ruler sea-${axis}`} aria-hidden="true">
      {range(1, size).map((number) => (
        <span key={number}>{number}</span>
      ))}
    </div>
  );
}
