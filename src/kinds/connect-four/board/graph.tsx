import type { JSX, ReviewProps } from 'parlour/board';
import { LARGEST_VALUE, type Verdict } from '../computer/verdict.ts';
import { colourOf } from './disc.tsx';

const WIDTH = 300;
const HALF = 44;
/** A win, however distant, is far from a draw, so its bar is never shorter than this. */
const SHORTEST = 12;

/** A bar for each turn: up while red can force a win, down while yellow can. */
export function Graph(props: Omit<ReviewProps<Verdict>, 'viewer'>): JSX.Element {
  const { verdicts, shown, show, names } = props;
  const step = WIDTH / verdicts.length;
  return (
    <figure class="c4-graph">
      <span>{`▲ ${names[0] ?? ''} can force a win`}</span>
      <svg
        viewBox={`0 ${-HALF} ${WIDTH} ${2 * HALF}`}
        role="img"
        aria-label="Who could force a win after each turn. The turns that changed it are listed below."
      >
        {verdicts.map((verdict, before) => (
          <g transform={`translate(${before * step})`} onClick={() => show(before)}>
            <rect
              class={before === shown ? 'c4-graph-shown' : 'c4-graph-turn'}
              y={-HALF}
              width={step}
              height={2 * HALF}
            />
            {verdict && <Bar verdict={verdict} step={step} />}
          </g>
        ))}
        <line x2={WIDTH} />
      </svg>
      <span>{`▼ ${names[1] ?? ''} can force a win`}</span>
    </figure>
  );
}

function Bar({ verdict, step }: { verdict: Verdict; step: number }): JSX.Element {
  if (!verdict.solved) {
    return (
      <text x={step / 2} y={-4}>
        ?
      </text>
    );
  }
  const { balance } = verdict;
  const across = { x: step * 0.12, width: step * 0.76 };
  if (balance === 0) return <rect {...across} y={-1.5} height={3} />;
  const height = SHORTEST + ((HALF - SHORTEST - 2) * Math.abs(balance)) / LARGEST_VALUE;
  const colour = colourOf(balance > 0 ? 0 : 1);
  return <rect class={`c4-${colour}`} {...across} y={balance > 0 ? -height : 0} height={height} />;
}
