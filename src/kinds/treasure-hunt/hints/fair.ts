import type { Random } from 'parlour/kind';
import { type Cave, dealCave, type Room, sensesIn } from '../cave.ts';
import { ignorance, learn } from './knowledge.ts';
import { safePlan } from './plan.ts';

/** Deals until the hints lead to the guard by safe moves alone, and one arrow wins. */
export function dealFairCave(random: Random): ReturnType<typeof dealCave> {
  const deal = dealCave(random);
  return isFair(deal.cave, deal.entrance) ? deal : dealFairCave(random);
}

function isFair(cave: Cave, entrance: Room): boolean {
  let knowledge = ignorance;
  for (let room = entrance; ;) {
    // Nothing moves while the player keeps to safe rooms, so each might as well be an entrance.
    const senses = sensesIn(cave, room);
    knowledge = learn(knowledge, { type: 'entered', room, senses, outcome: null });
    const plan = safePlan(knowledge);
    if (plan?.reason !== 'explore') return plan?.reason === 'approach' || plan?.reason === 'kill';
    room = plan.action.room;
  }
}
