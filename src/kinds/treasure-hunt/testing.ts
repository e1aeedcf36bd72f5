import { pick, type Random } from 'parlour/kind';
import { type Cave, exitsOf, type Room, sensesIn } from './cave.ts';
import { type Hunt, rules } from './rules.ts';
import type { Action } from './schemas.ts';
import type { Event } from './state.ts';

// Ways for tests and the benchmark to play a hunt by the real rules.

export function after(hunt: Hunt, events: readonly Event[]): Hunt {
  return events.reduce((next, event) => rules.evolve(next, event), hunt);
}

export function deal(fair: boolean, random: Random): Hunt {
  const hunt = rules.initial({ fair }, 1);
  return after(hunt, rules.deal?.(hunt, random) ?? []);
}

export function enter(cave: Cave, room: Room): Hunt {
  return after(rules.initial({ fair: false }, 1), [
    { type: 'arranged', cave },
    { type: 'entered', room, senses: sensesIn(cave, room), outcome: null },
  ]);
}

export function eventsOf(hunt: Hunt, action: Action, random: Random): Event[] {
  const events = rules.decide(hunt, 0, action, { random, names: [] });
  if (!Array.isArray(events)) throw new Error(events.message);
  return events;
}

export function act(hunt: Hunt, action: Action, random: Random): Hunt {
  return after(hunt, eventsOf(hunt, action, random));
}

/** Moves and shoots at random, taking back any turn that ends the game. */
export function wander(start: Hunt, tries: number, random: Random): Hunt {
  let hunt = start;
  for (let tried = 0; tried < tries; tried++) {
    const type = pick(['move', 'shoot'] as const, random);
    const next = act(hunt, { type, room: pick(exitsOf(hunt.knowledge.room), random) }, random);
    if (!next.trail?.last.outcome) hunt = next;
  }
  return hunt;
}
