import { pick, type Random, type Rules } from 'parlour/kind';
import { type Cave, dealCave, exitsOf, holds, type Room, rooms, sensesIn } from './cave.ts';
import { dealFairCave } from './hints/fair.ts';
import { hintFor } from './hints/hint.ts';
import { ignorance, type Knowledge, learn } from './hints/knowledge.ts';
import type { Action, Options } from './schemas.ts';
import { type Arrival, type Event, fold, type State, type View } from './state.ts';

/** The server learns step by step, so that a hint costs no more as the trail grows. */
export interface Hunt extends State {
  knowledge: Knowledge;
}

export const rules: Rules<Options, Hunt, View, Action, Event> = {
  ...fold,

  initial: (options, seats) => ({ ...fold.initial(options, seats), knowledge: ignorance }),

  evolve(hunt, event) {
    const knowledge = 'senses' in event ? learn(hunt.knowledge, event) : hunt.knowledge;
    return { ...fold.evolve(hunt, event), knowledge };
  },

  deal({ fair }, random) {
    const { cave, entrance } = fair ? dealFairCave(random) : dealCave(random);
    return [
      { type: 'arranged', cave },
      { type: 'entered', room: entrance, senses: [], outcome: null },
    ];
  },

  decide({ cave, trail, hint, knowledge }, _seat, action, { random }) {
    if (!cave || !trail) throw new Error('The cave has not been dealt');
    if (action.type === 'hint') {
      return hint ? [] : [{ type: 'hinted', hint: hintFor(knowledge) }];
    }
    const { room } = trail.last;
    if (!exitsOf(room).includes(action.room)) {
      const message = `Room ${action.room} is not next to room ${room}: exits go to ${exitsOf(room).join(', ')}`;
      return { code: 'not-adjacent', message };
    }
    return action.type === 'move'
      ? move(cave, action.room, random)
      : shoot(cave, room, action.room, random);
  },

  audience: (event) => (event.type === 'arranged' ? 'nobody' : 'everyone'),

  status({ trail }) {
    const outcome = trail?.last.outcome;
    return outcome ? { outcomes: [outcome === 'won' ? 'won' : 'lost'] } : { awaiting: [0] };
  },

  turns: ({ trail }) => trail?.before?.length ?? 0,

  reveal: ({ cave }) => (cave ? [{ type: 'revealed', cave }] : []),

  assisted: ({ hinted }) => hinted,
};

function move(cave: Cave, target: Room, random: Random): Event[] {
  if (holds(cave, target, 'guard') || !holds(cave, target, 'bats')) {
    return [{ type: 'moved', target, carried: false, ...arrive(cave, target) }];
  }
  const batless = rooms.filter((room) => !holds(cave, room, 'bats'));
  const landing = pick(batless, random);
  const after = { ...cave, bats: cave.bats.map((room) => (room === target ? landing : room)) };
  return [
    { type: 'arranged', cave: after },
    { type: 'moved', target, carried: true, ...arrive(after, landing) },
  ];
}

function shoot(cave: Cave, room: Room, target: Room, random: Random): Event[] {
  if (cave.guard === target) {
    return [{ type: 'shot', target, rumbled: false, ...arrive(cave, room), outcome: 'won' }];
  }
  if (random(2) === 0) return [{ type: 'shot', target, rumbled: false, ...arrive(cave, room) }];

  const after = { ...cave, guard: pick(exitsOf(cave.guard), random) };
  return [
    { type: 'arranged', cave: after },
    { type: 'shot', target, rumbled: true, ...arrive(after, room) },
  ];
}

function arrive(cave: Cave, room: Room): Arrival {
  const outcome = (['guard', 'pit'] as const).find((hazard) => holds(cave, room, hazard)) ?? null;
  return { room, senses: sensesIn(cave, room), outcome };
}
