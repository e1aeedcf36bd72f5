import type { JSX } from 'preact';
import { sum } from '../../engine/lists.ts';

/** The picture of a kind that has none: its initial, on a cloth of its own colour. */
export function PlainArt({ id, title }: { id: string; title: string }): JSX.Element {
  const hue = (sum([...Buffer.from(id)]) * 47) % 360;
  const [initial] = title.toUpperCase();
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100" width="900" height="300">
      <pattern id="cloth" width="25" height="25" patternUnits="userSpaceOnUse">
        <rect width="25" height="25" fill={`hsl(${hue} 42% 24%)`} />
        <path d="M12.5 0 25 12.5 12.5 25 0 12.5z" fill={`hsl(${hue} 42% 28%)`} />
      </pattern>
      <rect width="300" height="100" fill="url(#cloth)" />
      <g stroke="#f2c14b" stroke-width="1.5" fill="#f2c14b">
        <path d="M44 50h54M202 50h54M32 50l5-5 5 5-5 5zM258 50l5-5 5 5-5 5z" />
        <circle cx="150" cy="50" r="32" fill={`hsl(${hue} 42% 17%)`} />
      </g>
      <text
        x="150"
        y="63"
        fill="#f4ecd9"
        font-family="Iowan Old Style, Palatino, Georgia, serif"
        font-size="38"
        font-weight="700"
        text-anchor="middle"
      >
        {initial}
      </text>
    </svg>
  );
}
