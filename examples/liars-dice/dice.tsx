import type { JSX } from 'parlour/board';
import { itemAt } from 'parlour/kind';

export const HIDDEN = 0;

/** Where each face has its pips, on a grid of three by three that is numbered from 0. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, counts }: { face: number; counts?: boolean }): JSX.Element {
  return (
    <svg class="ld-die" viewBox="0 0 16 16" data-face={face} data-counts={counts} aria-hidden>
      {itemAt(pips, face).map((place) => (
        <circle cx={4 + 4 * (place % 3)} cy={4 + 4 * Math.floor(place / 3)} r="1.5" />
      ))}
    </svg>
  );
}

export function Hand(props: { dice: number[]; counts?: (die: number) => boolean }): JSX.Element {
  const { dice, counts } = props;
  const label = dice.includes(HIDDEN) ? `${dice.length} hidden` : dice.join(', ');
  return (
    // A new key makes new elements, which tumble in.
    <span key={label} class="ld-hand" role="img" aria-label={`Dice: ${label}`}>
      {dice.map((die) => (
        <Die face={die} counts={counts?.(die)} />
      ))}
    </span>
  );
}
