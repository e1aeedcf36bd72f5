import { type JSX, useState } from 'parlour/board';
import type { Seat } from 'parlour/kind';

export function colourOf(seat: Seat): string {
  return seat === 0 ? 'red' : 'yellow';
}

/** Red bears a ring and yellow a diamond. `falls` counts only when the disc first appears. */
export function Disc({ seat, falls = false }: { seat: Seat; falls?: boolean }): JSX.Element {
  const [fell] = useState(falls);
  return <span class={`c4-disc c4-${colourOf(seat)}${fell ? ' c4-falling' : ''}`} />;
}

export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <span class="c4-mark" role="img" aria-label={colourOf(seat)}>
      <Disc seat={seat} />
    </span>
  );
}
