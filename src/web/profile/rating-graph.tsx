import type { JSX } from 'preact';
import { counted } from '../wording.ts';

const WIDTH = 320;
const TOP = 10;
const BOTTOM = 110;
const LEFT = 36;
const RIGHT = WIDTH - 6;
const STEP = 50;

/** A rating game by game. `ratings` holds at least two, oldest first. */
export function RatingGraph({ ratings }: { ratings: number[] }): JSX.Element {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const floor = Math.floor(least / STEP) * STEP;
  const ceiling = (Math.floor(most / STEP) + 1) * STEP;
  const x = (index: number): number => LEFT + ((RIGHT - LEFT) * index) / (ratings.length - 1);
  const y = (rating: number): number =>
    BOTTOM - ((BOTTOM - TOP) * (rating - floor)) / (ceiling - floor);
  const line = ratings.map((rating, at) => `${x(at).toFixed(1)},${y(rating).toFixed(1)}`).join(' ');
  const span = counted(ratings.length - 1, 'rated game');
  const label = `Rating over ${span}: lowest ${Math.round(least)}, highest ${Math.round(most)}`;

  return (
    <svg
      class="rating-graph"
      viewBox={`0 0 ${WIDTH} ${BOTTOM + TOP}`}
      role="img"
      aria-label={label}
    >
      {[floor, (floor + ceiling) / 2, ceiling].map((level) => (
        <>
          <line x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
          <text y={y(level) + 4}>{level}</text>
        </>
      ))}
      <polygon points={`${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}`} />
      <polyline points={line} />
    </svg>
  );
}
