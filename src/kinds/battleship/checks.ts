import { itemAt, otherSeat, pick } from 'parlour/kind';
import type { Checks } from 'parlour/testing';
import { cellsOf, facings, ships } from './fleet.ts';
import type { Action } from './schemas.ts';
import type { Event, View } from './state.ts';

export default {
  mayKnow: ({ phase, size, fleets, placed, afloat, shots }, viewer, event) => ({
    open: { phase, size, placed, afloat, shots },
    fleet: viewer === null ? null : fleets[viewer],
    // Everyone hears which ship was moved, though the view does not keep it.
    moved: event.type === 'placed' ? event.ship : null,
  }),

  randomAction({ phase, size, fleets }, seat, random) {
    const anywhere = { row: random(size + 2), column: random(size + 2) };
    if (phase === 'placing') {
      if (random(4) === 0) return { type: 'start' };
      const [ship, facing] = [pick(ships, random), pick(facings, random)];
      return { type: 'place', ship, facing, ...anywhere };
    }
    // Blind shots would take 20,000 turns on the largest board.
    const targets = itemAt(fleets, otherSeat(seat)).flatMap(cellsOf);
    return { type: 'fire', ...(random(4) === 0 ? anywhere : pick(targets, random)) };
  },
} satisfies Checks<View, Action, Event>;
