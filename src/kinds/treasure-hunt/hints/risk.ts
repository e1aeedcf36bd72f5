import { itemAt, sum } from 'parlour/kind';
import { exitsOf, type Hazard, type Room, rooms } from '../cave.ts';
import type { Play } from '../schemas.ts';
import type { Chances } from './chances.ts';

/** After a miss the guard moves half of the time, down one tunnel of three. */
const strikeChance = 1 / 6;

/** The chance that a play loses the game at once, taking the rooms' chances as independent. */
export function riskOf({ type, room: target }: Play, from: Room, chances: Chances): number {
  const chance = (hazard: Hazard, room: Room): number => itemAt(chances[hazard], room - 1);

  if (type === 'shoot') {
    const others = exitsOf(from).filter((room) => room !== target);
    return strikeChance * sum(others.map((room) => chance('guard', room)));
  }

  const landings = rooms.filter((room) => room !== target);
  const batless = (room: Room): number => 1 - chance('bats', room);
  const deadly = (room: Room): number => either(chance('guard', room), chance('pit', room));
  const flight =
    sum(landings.map((room) => batless(room) * deadly(room))) / sum(landings.map(batless));
  const pastGuard = chance('bats', target) * flight + batless(target) * chance('pit', target);
  return either(chance('guard', target), pastGuard);
}

function either(first: number, second: number): number {
  return first === 1 || second === 1 ? 1 : first + second - first * second;
}

/** To three places, except that only an impossibility becomes 0 and only a certainty 1. */
export function rounded(chance: number): number {
  if (chance === 0 || chance === 1) return chance;
  return Math.min(Math.max(Math.round(chance * 1000), 1), 999) / 1000;
}
