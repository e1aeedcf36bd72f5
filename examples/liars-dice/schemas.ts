// Each schema is also a TypeScript type, and a part of the API's reference.
import { type Static, Type } from 'parlour/kind';

export const Options = Type.Object({
  dice: Type.Integer({ title: 'Dice each', minimum: 1, maximum: 6, default: 5 }),
  onesWild: Type.Boolean({ title: 'Ones are wild', default: true }),
});

const seat = Type.Integer({ minimum: 0 });
const face = Type.Integer({ minimum: 1, maximum: 6 });
const count = Type.Integer({ minimum: 1 });
const hands = Type.Array(Type.Array(face), { description: 'By seat. Empty where hidden.' });
const Bid = Type.Object({ seat, count, face });
const challenge = { seat, bid: Bid, hands, found: Type.Integer(), loser: seat };

export const actions = [
  Type.Object({ type: Type.Literal('bid'), count, face }),
  Type.Object({ type: Type.Literal('challenge') }),
];

export const events = [
  Type.Object({ type: Type.Literal('round-started'), starter: seat }),
  Type.Object({ type: Type.Literal('rolled'), seat, dice: Type.Array(face) }),
  Type.Object({ type: Type.Literal('bid'), seat, count, face }),
  Type.Object({ type: Type.Literal('challenged'), ...challenge }),
  Type.Object({ type: Type.Literal('left'), seat }),
  Type.Object({ type: Type.Literal('revealed'), hands }),
];

export const View = Type.Object({
  onesWild: Type.Boolean(),
  diceLeft: Type.Array(Type.Integer(), { description: 'By seat. With none, a seat is out.' }),
  hands,
  bids: Type.Array(Bid, { description: "This round's, in order." }),
  lastChallenge: Type.Union([Type.Object(challenge), Type.Null()]),
  leaver: Type.Union([seat, Type.Null()], { description: 'Who cut the last round short.' }),
});

export type Options = Static<typeof Options>;
export type Action = Static<(typeof actions)[number]>;
export type Event = Static<(typeof events)[number]>;
export type View = Static<typeof View>;
export type Bid = Omit<Static<typeof Bid>, 'seat'>;
export type Challenge = NonNullable<View['lastChallenge']>;
