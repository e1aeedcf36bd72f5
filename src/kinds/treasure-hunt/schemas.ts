import { type Static, Type } from 'parlour/kind';
import { hazards } from './cave.ts';

const room = Type.Integer();
const Move = Type.Object({ type: Type.Literal('move'), room });
const Shoot = Type.Object({ type: Type.Literal('shoot'), room });
const AskForHint = Type.Object({ type: Type.Literal('hint') });

export const actions = [Move, Shoot, AskForHint];

export const Options = Type.Object({ fair: Type.Boolean({ title: 'Fair cave', default: false }) });

const rooms = Type.Immutable(Type.Array(room));
const Cave = Type.Object({ guard: room, pits: rooms, bats: rooms });
const Outcome = Type.Enum(['won', 'guard', 'pit']);

const Arrival = Type.Object({
  room,
  senses: Type.Array(Type.Enum([...hazards]), { description: 'What lies in an adjacent room' }),
  outcome: Type.Union([Outcome, Type.Null()]),
});
const Entered = Type.Object({ type: Type.Literal('entered'), ...Arrival.properties });
const Moved = Type.Object({
  type: Type.Literal('moved'),
  target: room,
  carried: Type.Boolean({ description: 'Bats in `target` took you to `room`, and settled there' }),
  ...Arrival.properties,
});
const Shot = Type.Object({
  type: Type.Literal('shot'),
  target: room,
  rumbled: Type.Boolean({ description: 'The arrow missed and the guard moved' }),
  ...Arrival.properties,
});
const Step = Type.Union([Entered, Moved, Shot]);

const Play = Type.Union([Move, Shoot]);
const chances = Type.Array(Type.Number());
const Hint = Type.Object({
  action: Play,
  reason: Type.Enum(['kill', 'approach', 'explore', 'retreat', 'stir', 'gamble']),
  risk: Type.Number({ description: 'The chance that `action` loses the game at once' }),
  chances: Type.Object(
    { bats: chances, guard: chances, pit: chances },
    { description: 'For each room, from room 1, the chance that it holds the hazard' },
  ),
});

export const events = [
  Entered,
  Moved,
  Shot,
  Type.Object({ type: Type.Literal('hinted'), hint: Hint }),
  Type.Object({ type: Type.Literal('revealed'), cave: Cave }),
];

export const View = Type.Object({
  room: Type.Union([room, Type.Null()], { description: '`null` only before the first event' }),
  exits: rooms,
  senses: Arrival.properties.senses,
  outcome: Arrival.properties.outcome,
  trail: Type.Array(Step),
  cave: Type.Union([Cave, Type.Null()], { description: '`null` until the game ends' }),
  hint: Type.Union([Hint, Type.Null()], {
    description: '`null` unless you have asked since your last turn',
  }),
  hinted: Type.Boolean({ description: 'Whether you have ever asked' }),
});

/** An action that costs a turn. */
export type Play = Static<typeof Play>;
export type Action = Static<(typeof actions)[number]>;
export type Options = Static<typeof Options>;
export type Outcome = Static<typeof Outcome>;
/** Where a step left the player, and what they found there. */
export type Arrival = Static<typeof Arrival>;
/** What the player learns from entering the cave or taking a turn. */
export type Step = Static<typeof Step>;
export type Hint = Static<typeof Hint>;
export type SeenEvent = Static<(typeof events)[number]>;
export type View = Static<typeof View>;
