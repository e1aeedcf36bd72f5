import type { JSX } from 'parlour/board';
import { type Placement, type Ship, shipLengths } from '../fleet.ts';

/** Seen from above with the bow to the left, at 40 units a cell. */
interface Drawing {
  hull: string;
  deck: string;
  /** Bridges, turrets and aircraft. */
  works: string;
  /** Barrels, rails and runway lines. */
  lines: string;
}

const disc = (x: number, radius: number): string =>
  `M${x - radius} 20a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const aircraft = (x: number, y: number): string =>
  `M${x} ${y}l6-1.5 4-5h2.5l-1 5 4 .5 2-2.5v7l-2-2.5-4 .5 1 5h-2.5l-4-5z`;

const drawings: Record<Ship, Drawing> = {
  'aircraft carrier': {
    hull: 'M3 14 34 7h22l8-4h108l8 4h16v26h-24l-8 4H72l-10-4H34L3 26z',
    deck: 'M7 16l28-6h158v20H35L7 24z',
    works: `M104 3h34v9h-34z${aircraft(52, 20)}${aircraft(146, 20)}${aircraft(170, 20)}`,
    lines: 'M13 20h8m6 0h8m42 0h8m6 0h8m6 0h8m6 0h8m6 0h6M112 7.5h18',
  },
  battleship: {
    hull: 'M2 20Q26 5 62 5h56q39 2 39 15t-39 15H62Q26 35 2 20z',
    deck: 'M11 20Q30 9 62 9h56q35 2 35 11t-35 11H62Q30 31 11 20z',
    works: `${disc(36, 6)}${disc(58, 7)}M70 15l5-4h32l5 4v10l-5 4H75l-5-4z${disc(126, 7)}`,
    lines: `M31 18H20m11 4H20M52 18H43m9 4H43M132 18h13m-13 4h13M79 15v10${disc(90, 3)}${disc(102, 3)}`,
  },
  submarine: {
    hull: 'M3 20q0-10 22-10h50q18 0 30 7l7-7h4v20h-4l-7-7q-12 7-30 7H25Q3 30 3 20z',
    deck: 'M10 20q2-4 16-4h50q14 0 24 4-10 4-24 4H26q-14 0-16-4z',
    works: 'M41 6h6v28h-6zM32 20q0-6 9-6h8q10 2 14 6-4 4-14 6h-8q-9 0-9-6z',
    lines: `${disc(42, 1.5)}M70 18v4m7-4v4m7-4v4M16 20h8`,
  },
  destroyer: {
    hull: 'M2 20Q24 7 50 7h48l18 3v20l-18 3H50Q24 33 2 20z',
    deck: 'M11 20q17-9 39-9h48l14 2v14l-14 2H50q-22 0-39-9z',
    works: `${disc(32, 5)}M43 17l5-4h15v14H48l-5-4zM68 15h16v10H68z`,
    lines: `M28 20H18M51 16v8${disc(76, 2)}M97 16v8m7-8v8m-7-4h7`,
  },
  'patrol boat': {
    hull: 'M4 20Q18 8 38 8h32q5 0 5 5v14q0 5-5 5H38Q18 32 4 20z',
    deck: 'M11 20q11-8 27-8h33v16H38q-16 0-27-8z',
    works: `${disc(25, 3.5)}M34 17l4-4h18v14H38l-4-4z`,
    lines: 'M22 20h-6M40 16v8M62 16h6m-6 8h6',
  },
};

export function ShipDrawing({ ship }: { ship: Ship }): JSX.Element {
  const length = shipLengths[ship];
  return (
    <svg class="ship" style={`--length:${length}`} viewBox={`0 0 ${40 * length} 40`} aria-hidden>
      {Object.entries(drawings[ship]).map(([part, path]: [string, string]) => (
        <path key={part} class={`ship-${part}`} d={path} />
      ))}
    </svg>
  );
}

export interface VesselProps extends Placement {
  state?: 'sunk' | 'selected' | 'carried';
}

/** A ship on a chart. The cells above it say in words what it is. */
export function Vessel({ ship, row, column, facing, state }: VesselProps): JSX.Element {
  return (
    <div
      class="ship-vessel"
      style={`--row:${row};--column:${column}`}
      data-ship={ship}
      data-facing={facing}
      data-state={state}
    >
      <ShipDrawing ship={ship} />
    </div>
  );
}
