import { exitsOf, type Hazard, type Room } from '../cave.ts';
import type { Step } from '../state.ts';

/** What the player found on their latest visit to a room. */
interface Visit {
  senses: readonly Hazard[];
  /** Those of `senses` whose hazard may have moved away since. */
  stale: readonly Hazard[];
}

/** What a player with a pencil would have noted down. */
export interface Survey {
  visits: Map<Room, Visit>;
  /** The rooms visited, and those that their exits lead to. */
  seen: Set<Room>;
  /** Where bats set the player down, unless they have flown again. */
  landings: Set<Room>;
}

export function surveyOf(trail: readonly Step[]): Survey {
  const visits = new Map<Room, Visit>();
  const landings = new Set<Room>();
  const doubt = (hazard: Hazard): void => {
    for (const visit of visits.values()) {
      visit.stale = visit.senses.filter((sense) => sense === hazard || visit.stale.includes(sense));
    }
  };
  for (const step of trail) {
    if (step.type === 'shot' && step.rumbled) doubt('guard');
    if (step.type === 'moved' && step.carried) {
      doubt('bats');
      landings.delete(step.target);
      landings.add(step.room);
    }
    visits.set(step.room, { senses: step.senses, stale: [] });
  }
  const seen = new Set([...visits.keys()].flatMap((room) => [room, ...exitsOf(room)]));
  return { visits, seen, landings };
}
