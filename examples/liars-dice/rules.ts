import { itemAt, notYourTurn, outcomesOf, range, sum } from 'parlour/kind';
import type { Random, Rules, Seat } from 'parlour/kind';
import type { Action, Bid, Event, Options, View } from './schemas.ts';

export interface State extends View {
  toMove: Seat;
  turns: number[];
}

export const rules: Rules<Options, State, View, Action, Event> = {
  initial: ({ dice, onesWild }, seats) => ({
    onesWild,
    diceLeft: Array<number>(seats).fill(dice),
    hands: Array<number[]>(seats).fill([]),
    bids: [],
    lastChallenge: null,
    leaver: null,
    toMove: 0,
    turns: Array<number>(seats).fill(0),
  }),

  deal: ({ diceLeft }, random) => newRound(diceLeft, 0, random),

  // All the secrecy there is: a view is folded from the events that its viewer may see.
  audience: (event) => (event.type === 'rolled' ? event.seat : 'everyone'),

  decide(state, seat, action, { random }) {
    if (seat !== state.toMove) return notYourTurn;
    if (action.type === 'bid') {
      const { count, face } = action;
      const fault = faultOf(state, action);
      return fault ? { code: 'illegal-bid', message: fault } : [{ type: 'bid', seat, count, face }];
    }
    const { hands, bids, diceLeft } = state;
    const bid = bids.at(-1);
    if (!bid) return { code: 'no-bid', message: 'There is no bid to challenge yet' };
    const found = hands.flat().filter((die) => backs(state, bid, die)).length;
    const loser = found < bid.count ? bid.seat : seat;
    return [
      { type: 'challenged', seat, bid, hands, found, loser },
      ...newRound(add(diceLeft, loser, -1), loser, random),
    ];
  },

  // The bids counted on the leaver's dice, so the round starts again.
  playOnWithout({ diceLeft, toMove }, seat, random) {
    return [{ type: 'left', seat }, ...newRound(diceLeft.with(seat, 0), toMove, random)];
  },

  reveal: ({ hands }) => [{ type: 'revealed', hands }],

  evolve(state, event) {
    switch (event.type) {
      case 'round-started':
        return { ...state, hands: state.hands.map(() => []), bids: [], toMove: event.starter };
      case 'rolled':
        return { ...state, hands: state.hands.with(event.seat, event.dice) };
      case 'bid': {
        const { seat, count, face } = event;
        const bids = [...state.bids, { seat, count, face }];
        const toMove = firstWithDice(state.diceLeft, seat + 1);
        return { ...state, bids, toMove, turns: add(state.turns, seat, 1) };
      }
      case 'challenged': {
        const { seat, bid, hands, found, loser } = event;
        const lastChallenge = { seat, bid, hands, found, loser };
        const diceLeft = add(state.diceLeft, loser, -1);
        return {
          ...state,
          lastChallenge,
          leaver: null,
          diceLeft,
          turns: add(state.turns, seat, 1),
        };
      }
      case 'left':
        return { ...state, diceLeft: state.diceLeft.with(event.seat, 0), leaver: event.seat };
      case 'revealed':
        return { ...state, hands: event.hands };
      default:
        return state;
    }
  },

  status({ diceLeft, toMove }) {
    const playing = seatsWithDice(diceLeft);
    if (playing.length === 1) return { outcomes: outcomesOf(diceLeft.length, playing) };
    return { awaiting: [toMove], out: [...diceLeft.keys()].filter((seat) => diceLeft[seat] === 0) };
  },

  turns: ({ turns }, seat) => itemAt(turns, seat),

  present: ({ toMove, turns, ...view }) => view,
};

export function legalActions(view: View): Action[] {
  const bids = range(1, sum(view.diceLeft))
    .flatMap((count) => range(1, 6).map((face) => ({ type: 'bid' as const, count, face })))
    .filter((bid) => !faultOf(view, bid));
  return view.bids.length > 0 ? [{ type: 'challenge' }, ...bids] : bids;
}

/** Whether a die counts towards a bid. */
export function backs({ onesWild }: View, { face }: Bid, die: number): boolean {
  return die === face || (onesWild && die === 1);
}

/** Why a bid may not be made, or `null` if it may. */
function faultOf({ onesWild, diceLeft, bids }: View, { count, face }: Bid): string | null {
  const last = bids.at(-1);
  if (onesWild && face === 1) return 'Ones are wild, so they cannot be bid';
  if (count > sum(diceLeft)) return `There are only ${sum(diceLeft)} dice on the table`;
  if (!last || count > last.count || (count === last.count && face > last.face)) return null;
  return 'Bid more dice, or as many of a higher face';
}

function newRound(diceLeft: number[], from: Seat, random: Random): Event[] {
  const playing = seatsWithDice(diceLeft);
  if (playing.length < 2) return [];
  const roll = (seat: Seat): number[] => range(1, itemAt(diceLeft, seat)).map(() => random(6) + 1);
  return [
    { type: 'round-started', starter: firstWithDice(diceLeft, from) },
    ...playing.map((seat): Event => ({ type: 'rolled', seat, dice: roll(seat).sort() })),
  ];
}

function seatsWithDice(diceLeft: number[]): Seat[] {
  return [...diceLeft.keys()].filter((seat) => diceLeft[seat] !== 0);
}

/** Goes round the table, starting with the seat `from`. */
function firstWithDice(diceLeft: number[], from: Seat): Seat {
  const playing = seatsWithDice(diceLeft);
  return playing.find((seat) => seat >= from) ?? itemAt(playing, 0);
}

function add(numbers: number[], seat: Seat, amount: number): number[] {
  return numbers.with(seat, itemAt(numbers, seat) + amount);
}
