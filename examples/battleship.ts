// npx tsx examples/battleship.ts SERVER TOKEN
import { Client, play } from 'parlour/client';

const ships = ['aircraft carrier', 'battleship', 'submarine', 'destroyer', 'patrol boat'];
const upTo = (last: number): number => 1 + Math.floor(Math.random() * last);

const [server, token] = process.argv.slice(2);
await play(new Client({ server, token }), {
  kind: 'battleship',
  choose({ seat, view }) {
    if (view.phase === 'placing') {
      const placed = view.fleets[seat]?.length ?? 0;
      const ship = ships[placed];
      if (!ship) return { type: 'start' };
      // Each ship has two rows to itself. Facing west, its body lies to the right of its front.
      const row = 2 * placed + upTo(2);
      return { type: 'place', ship, row, column: upTo(view.size - 4), facing: 'west' };
    }
    for (;;) {
      const [row, column] = [upTo(view.size), upTo(view.size)];
      const tried = view.shots[seat]?.some((shot) => shot.row === row && shot.column === column);
      if (!tried) return { type: 'fire', row, column };
    }
  },
});
