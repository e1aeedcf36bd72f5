import type { JSX } from 'parlour/board';
import { itemAt } from 'parlour/kind';
import { type Hazard, hazards, type Room } from '../cave.ts';
import type { Hint } from '../schemas.ts';
import { wallOf } from './layout.ts';
import { HazardSign, SafeSign } from './signs.tsx';
import { percent } from './words.ts';

interface HintProps {
  room: Room;
  hint: Hint;
}

interface Chance {
  hazard: Hazard;
  chance: number;
}

/** Of equal chances, the one that matters most comes first. */
const byImportance: readonly Hazard[] = ['guard', 'pit', 'bats'];

/** The redder the room, the likelier that it holds something. */
export function Shade({ room, hint }: HintProps): JSX.Element {
  const clear = hazards.reduce((all, h) => all * (1 - itemAt(hint.chances[h], room - 1)), 1);
  return <path class="cave-shade" d={wallOf(room)} opacity={(1 - clear).toFixed(2)} />;
}

/** Every hazard that the room may hold: the likeliest in figures below, the others at its sides. */
export function Chances({ room, hint }: HintProps): JSX.Element {
  const [likeliest, ...others] = byImportance
    .map((hazard) => ({ hazard, chance: itemAt(hint.chances[hazard], room - 1) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
  return (
    <>
      {others.map((other, index) => (
        <g transform={`translate(${index === 0 ? 32 : -32} 0)`}>
          <Dial {...other} />
        </g>
      ))}
      <g transform="translate(0 31)">
        {likeliest ? (
          <Figure {...likeliest} />
        ) : (
          <>
            <circle class="cave-tag" r="13" />
            <SafeSign />
          </>
        )}
      </g>
    </>
  );
}

function Figure({ hazard, chance }: Chance): JSX.Element {
  const text = percent(chance);
  const half = 24 + text.length * 6;
  return (
    <>
      <rect class="cave-tag" x={-half} y="-14" width={2 * half} height="28" rx="14" />
      <g transform={`translate(${17 - half}) scale(.9)`}>
        <HazardSign hazard={hazard} />
      </g>
      <text class="cave-chance" x="12" y="7">
        {text}
      </text>
    </>
  );
}

/** A hazard in a ring that closes as its chance grows. */
export function Dial({ hazard, chance }: Chance): JSX.Element {
  return (
    <>
      <circle class="cave-tag" r="13" />
      <circle
        class={`cave-dial cave-${hazard}`}
        r="13"
        pathLength={1}
        stroke-dasharray={`${chance} 1`}
        transform="rotate(-90)"
      />
      <g transform="scale(.75)">
        <HazardSign hazard={hazard} />
      </g>
    </>
  );
}
