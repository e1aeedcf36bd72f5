import type { Checks } from 'parlour/testing';
import type { Action, Event, View } from './schemas.ts';

export default {
  // Until the end, all but the others' dice. `check-kind` fails if anything more gets through.
  mayKnow: ({ hands, ...open }, viewer, event) => ({
    ...open,
    hands: hands.map((dice, seat) => (seat === viewer || event.type === 'revealed' ? dice : [])),
  }),
} satisfies Checks<View, Action, Event>;
