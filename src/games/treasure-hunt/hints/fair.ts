import type { Random } from '../../../engine/random.ts';
import { type Cave, dealCave, type Room, sensesIn } from '../cave.ts';
import type { Step } from '../state.ts';
import { deduce } from './deduce.ts';
import { safePlan } from './plan.ts';

/** Deals until the hints lead to the guard by safe moves alone, and one arrow wins. */
export function dealFairCave(random: Random): ReturnType<typeof dealCave> {
  const deal = dealCave(random);
  return isFair(deal.cave, deal.entrance) ? deal : dealFairCave(random);
}

function isFair(cave: Cave, entrance: Room): boolean {
  const trail: Step[] = [{ type: 'entered', room: entrance, senses: [], outcome: null }];
  for (;;) {
    const plan = safePlan(deduce(trail));
    if (plan?.reason !== 'explore') return plan?.reason === 'approach' || plan?.reason === 'kill';
    const { room } = plan.action;
    const senses = sensesIn(cave, room);
    trail.push({ type: 'moved', target: room, carried: false, room, senses, outcome: null });
  }
}
