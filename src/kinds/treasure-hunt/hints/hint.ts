import type { Hint } from '../schemas.ts';
import { type Chances, chancesGiven } from './chances.ts';
import type { Knowledge } from './knowledge.ts';
import { type Plan, safePlan } from './plan.ts';
import { riskOf, rounded } from './risk.ts';

export function hintFor(knowledge: Knowledge): Hint {
  const { bats, guard, pit } = chancesGiven(knowledge);
  const chances = { bats: bats.map(rounded), guard: guard.map(rounded), pit: pit.map(rounded) };
  const plan = safePlan(knowledge) ?? gamble(chances);
  return { ...plan, risk: rounded(riskOf(plan.action, knowledge.room, chances)), chances };
}

/** The guard is in one of three rooms at most, so this loses no more than one time in nine. */
function gamble({ guard }: Chances): Plan {
  const room = guard.indexOf(Math.max(...guard)) + 1;
  return { action: { type: 'shoot', room }, reason: 'gamble' };
}
