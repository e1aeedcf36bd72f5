import { type BoardProps, type JSX, useLayoutEffect, useRef, useState } from 'parlour/board';
import { type Cell, range, sameCell, type Seat } from 'parlour/kind';
import type { Verdict } from '../computer/verdict.ts';
import type { Action } from '../schemas.ts';
import { landingRow, lastColumn, type View, widthOf } from '../state.ts';
import { colourOf, Disc } from './disc.tsx';
import { ColumnValues } from './values.tsx';

export function Frame(props: BoardProps<View, Action, Verdict>): JSX.Element {
  const { view, finalView, viewer, awaiting, verdict, act, onCell } = props;
  const [columns, rows] = [widthOf(view), view.board.length];
  const grid = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<Cell>({ row: 1, column: Math.ceil(columns / 2) });
  const [aim, setAim] = useState<number | null>(null);
  // The discs that were there when the page loaded do not fall again.
  const mounted = useRef(false);
  useLayoutEffect(() => void (mounted.current = true), []);

  const playing = viewer !== null && !finalView;
  const myTurn = playing && awaiting.includes(viewer);
  const drop = (cell: Cell): void => {
    if (onCell) onCell(cell);
    else if (playing) void act({ type: 'drop', column: cell.column });
  };

  const press = (event: KeyboardEvent, from: Cell): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const column = ['Enter', ' '].includes(event.key) ? from.column : Number(event.key);
    const drops = column >= 1 && column <= columns;
    const to = drops
      ? { ...from, column }
      : stepFrom(from, event.key, { row: rows, column: columns });
    if (!to) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(selectorOf(to))?.focus();
    if (drops && !event.repeat) drop(to);
  };

  const drawCell = (cell: Cell, seat: Seat | null): JSX.Element => {
    const wins = view.winningCells.some((each) => sameCell(each, cell));
    const holds = seat === null ? 'empty' : colourOf(seat);
    return (
      <div
        role="gridcell"
        class={wins ? 'c4-cell c4-wins' : 'c4-cell'}
        data-row={cell.row}
        data-column={cell.column}
        aria-label={`Column ${cell.column}, row ${cell.row}: ${holds}${wins ? ', winning line' : ''}`}
        tabIndex={sameCell(cell, focus) ? 0 : -1}
        onFocus={() => {
          setFocus(cell);
          setAim(cell.column);
        }}
        onKeyDown={(event) => press(event, cell)}
        onPointerMove={({ pointerType }) => setAim(pointerType === 'touch' ? null : cell.column)}
        // The second click of a double click would play the next turn against a quick opponent.
        data-press-once
        onClick={() => drop(cell)}
      >
        {seat !== null && <Disc key={seat} seat={seat} falls={mounted.current} />}
      </div>
    );
  };

  const last = lastColumn(view);
  const howToDrop = ` Enter, or 1 to ${Math.min(columns, 9)}, drops a disc.`;
  return (
    <div
      class="c4"
      style={{ '--columns': columns, '--rows': rows }}
      data-my-turn={myTurn || undefined}
    >
      <div class="c4-top">
        {verdict?.solved ? (
          <ColumnValues verdict={verdict} view={view} />
        ) : (
          <ColumnNumbers columns={columns} />
        )}
        {myTurn && aim !== null && landingRow(view, aim) !== null && (
          <span class="c4-hand" style={{ '--column': aim }}>
            <Disc seat={viewer} />
          </span>
        )}
      </div>
      <div class="c4-frame">
        <div
          ref={grid}
          class="c4-grid"
          role="grid"
          aria-label="Connect 4 board"
          aria-describedby="c4-keys"
          // A click leaves the focus where it was, so that the arrow keys go on to step a replay.
          onMouseDown={(event) => event.preventDefault()}
          onPointerLeave={() => setAim(null)}
        >
          {view.board.map((seats, index) => (
            <div role="row" style={{ '--row': index + 1 }}>
              {seats.map((seat, offset) => drawCell({ row: index + 1, column: offset + 1 }, seat))}
            </div>
          ))}
        </div>
        {last !== null && (
          <span
            key={view.moves}
            class="c4-last"
            style={{ '--column': last, '--row': (landingRow(view, last) ?? 0) + 1 }}
          />
        )}
      </div>
      {view.connect && <p class="c4-goal">{`Line up ${view.connect} to win.`}</p>}
      <p id="c4-keys" class="c4-keys">
        {`Arrow keys move round the board.${playing ? howToDrop : ''}`}
      </p>
    </div>
  );
}

function ColumnNumbers({ columns }: { columns: number }): JSX.Element {
  return (
    <div class="c4-columns" aria-hidden="true">
      {range(1, columns).map((column) => (
        <span>{column}</span>
      ))}
    </div>
  );
}

function stepFrom({ row, column }: Cell, key: string, corner: Cell): Cell | undefined {
  const steps: Record<string, Cell> = {
    ArrowUp: { row: Math.max(1, row - 1), column },
    ArrowDown: { row: Math.min(corner.row, row + 1), column },
    ArrowLeft: { row, column: Math.max(1, column - 1) },
    ArrowRight: { row, column: Math.min(corner.column, column + 1) },
    Home: { row, column: 1 },
    End: { row, column: corner.column },
  };
  return steps[key];
}

function selectorOf({ row, column }: Cell): string {
  return `[data-row="${row}"][data-column="${column}"]`;
}
