import { type JSX, useEffect, useRef } from 'parlour/board';
import type { Cell } from 'parlour/kind';
import type { Verdict } from '../computer/verdict.ts';
import { cellsOf } from '../fleet.ts';
import type { Shot } from '../state.ts';
import { followDrag } from './drag.ts';
import type { VesselProps } from './ship.tsx';
import { cellAtPoint, type Sight } from './use-viewport.ts';
import { shotsSince } from './use-shots.ts';

/** What can be seen of a chart from afar. */
export interface Landmarks {
  vessels: readonly VesselProps[];
  shots: readonly Shot[];
  hits: readonly Shot[];
  verdict: Verdict | null;
}

interface OverviewProps {
  title: string;
  size: number;
  landmarks: Landmarks;
  sight: Sight;
  onPoint: (cell: Cell) => void;
  onGo: (cell: Cell) => void;
}

/** Two ways around a big chart: a small map of all of it to point at, and a cell's numbers. */
export function Overview(props: OverviewProps): JSX.Element {
  const { title, size, sight, onPoint } = props;
  const { vessels, shots, hits, verdict } = props.landmarks;
  const map = useRef<HTMLDivElement>(null);
  const point = (at: MouseEvent): void => onPoint(cellAtPoint(at, map.current, size));
  const last = shots.at(-1);

  function onPointerDown(press: PointerEvent): void {
    point(press);
    followDrag(press, { move: point });
  }

  return (
    <div class="sea-overview">
      <div class="sea-map" ref={map} aria-hidden="true" onPointerDown={onPointerDown}>
        <Splashes size={size} shots={shots} />
        <svg viewBox={`1 1 ${size} ${size}`}>
          {verdict && <Heat {...verdict} />}
          <path class="sea-map-ships" d={dots(vessels.flatMap(cellsOf))} />
          <path class="sea-map-hits" d={dots(hits)} />
          {last && <circle cx={last.column + 0.5} cy={last.row + 0.5} r={size / 30} />}
          <path d={`M${sight.column} ${sight.row}${square(sight.across)}`} class="sea-map-sight" />
        </svg>
      </div>
      <GoTo title={title} size={size} onGo={props.onGo} />
    </div>
  );
}

function square(side: number): string {
  return `h${side}v${side}h${-side}z`;
}

function dots(cells: readonly Cell[]): string {
  return cells.map(({ row, column }) => `M${column} ${row}${square(1)}`).join('');
}

/** A pixel for each shot. Only new ones are painted, so the last costs what the first did. */
function Splashes({ size, shots }: { size: number; shots: readonly Shot[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef<readonly Shot[]>([]);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    const fresh = shotsSince(painted.current, shots);
    if (!fresh) brush.clearRect(0, 0, size, size);
    brush.fillStyle = '#5c8fae';
    for (const { row, column } of fresh ?? shots) brush.fillRect(column - 1, row - 1, 1, 1);
    painted.current = shots;
  }, [shots]);
  return <canvas ref={canvas} width={size} height={size} />;
}

function Heat({ heat, blockSize }: Verdict): JSX.Element {
  return (
    <g class="sea-map-heat" transform={`translate(1 1) scale(${blockSize})`}>
      {heat.flatMap((row, y) =>
        row.map((share, x) => <rect x={x} y={y} width={1} height={1} opacity={share / 130} />),
      )}
    </g>
  );
}

function GoTo({ title, size, onGo }: Pick<OverviewProps, 'title' | 'size' | 'onGo'>): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  function onSubmit(event: Event): void {
    event.preventDefault();
    const fields = new FormData(form.current ?? undefined);
    onGo({ row: Number(fields.get('row')), column: Number(fields.get('column')) });
  }
  return (
    <form ref={form} aria-label={`Go to a cell: ${title}`} onSubmit={onSubmit}>
      {['Row', 'Column'].map((label) => (
        <label key={label} class="field">
          {label}
          <input name={label.toLowerCase()} type="number" min={1} max={size} required />
        </label>
      ))}
      <button>Go to cell</button>
    </form>
  );
}
