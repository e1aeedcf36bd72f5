import type { Reviewer } from 'parlour/kind';
import { hintFor } from '../hints/hint.ts';
import { ignorance, learn } from '../hints/knowledge.ts';
import { riskOf, rounded } from '../hints/risk.ts';
import type { Play } from '../schemas.ts';
import type { View } from '../state.ts';
import type { Choice, Verdict } from './verdict.ts';

export const reviewer: Reviewer<View, Verdict> = {
  judge({ before: { room, exits, trail }, after }) {
    const step = after.trail[trail.length];
    if (room === null || !step || step.type === 'entered') {
      throw new Error('Only a move or a shot can be judged');
    }
    const hint = hintFor(trail.reduce(learn, ignorance));
    const choice = (type: Play['type'], target: number): Choice => {
      const action = { type, room: target };
      return { action, risk: rounded(riskOf(action, room, hint.chances)) };
    };
    return {
      room,
      hint,
      choices: exits.flatMap((exit) => [choice('move', exit), choice('shoot', exit)]),
      played: choice(step.type === 'moved' ? 'move' : 'shoot', step.target),
    };
  },
};
