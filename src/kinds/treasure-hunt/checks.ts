import { pick } from 'parlour/kind';
import type { Checks } from 'parlour/testing';
import { rooms } from './cave.ts';
import type { Action } from './schemas.ts';
import type { Event, View } from './state.ts';

export default {
  // The hint is left out, since it must follow from the trail alone.
  mayKnow: ({ trail, hinted }) => ({ trail, hinted }),

  randomAction({ exits }, _seat, random) {
    if (random(8) === 0) return { type: 'hint' };
    const room = pick(random(8) === 0 ? rooms : exits, random);
    return { type: random(4) === 0 ? 'shoot' : 'move', room };
  },
} satisfies Checks<View, Action, Event>;
