import type { Step } from '../state.ts';
import { type Chances, chancesGiven } from './chances.ts';
import { deduce } from './deduce.ts';
import { type Plan, safePlan } from './plan.ts';
import { riskOf, rounded } from './risk.ts';

export interface Hint extends Plan {
  chances: Chances;
  /** The chance that `action` loses the game at once. */
  risk: number;
}

/** Takes the trail of a running hunt and nothing else, so it cannot give the cave away. */
export function hintFor(trail: readonly Step[]): Hint {
  const knowledge = deduce(trail);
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
