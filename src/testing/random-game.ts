import { range } from '../engine/lists.ts';
import { pick, type Random, seededRandom } from '../engine/random.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import { type Checks, Failure, insist, show } from './checks.ts';
import { sampleFields } from './sample.ts';
import { defaultsOf, optionsFlaw, type Playable, Table } from './table.ts';

const MOST_ACTIONS = 10_000;
const MOST_TRIES = 2000;

export interface Move {
  seat: Seat;
  action: Tagged;
}

/** All that decides how a game goes. */
export interface Script {
  seats: number;
  options: object;
  /** What `random` gave, in order. */
  draws: number[];
  moves: Move[];
}

export interface Subject {
  kind: Playable;
  checks: Checks;
}

/** A game's seats and options. One game in four has the defaults, which most real games will. */
export function randomSetting({ seats, ...kind }: Playable, random: Random): Script {
  const defaults = defaultsOf(kind);
  const tries = random(4) === 0 ? [] : range(1, 20);
  const options = tries
    .map(() => ({ ...defaults, ...sampleFields(kind.options?.properties ?? {}, random) }))
    .find((each) => optionsFlaw({ ...kind, seats }, each) === null);
  const count = pick(range(seats.min, seats.max), random);
  return { seats: count, options: options ?? defaults, draws: [], moves: [] };
}

/** Opens the script's game. Draws beyond those written down come from `seed`, and are added. */
export function open(kind: Playable, { seats, options, draws }: Script, seed: number): Table {
  const fresh = seededRandom(seed);
  let drawn = 0;
  const random: Random = (bound) => {
    insist(Number.isInteger(bound) && bound > 0, () => `random was asked for 0 up to ${bound}`);
    return (draws[drawn++] ??= fresh(bound)) % bound;
  };
  return new Table(kind, { seats, options, random });
}

/** Plays to the end, writing the moves in the script and calling `look` at each position. */
export function playOut(
  subject: Subject,
  table: Table,
  moves: Move[],
  random: Random,
  look: () => void,
): void {
  look();
  while (!table.result) {
    insist(
      moves.length < MOST_ACTIONS,
      () =>
        `The game has not ended after ${MOST_ACTIONS} actions. If only good play ends it, give randomAction in checks.ts`,
    );
    const move = acceptedMove(subject, table, random);
    moves.push(move);
    table.act(move.seat, move.action);
    look();
  }
}

function acceptedMove(subject: Subject, table: Table, random: Random): Move {
  let last = '';
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // Some kinds let a seat act while it is not awaited.
    const seat = pick(random(8) === 0 ? [...table.names.keys()] : table.awaiting, random);
    const action = likelyAction(subject, table, seat, random);
    const refusal = table.refusal(seat, action);
    if (!refusal) return { seat, action };
    last = `${show(action)}, with "${refusal.message}"`;
  }
  throw new Failure(
    `${MOST_TRIES} random actions in a row were refused, the last being ${last}. Give legalActions, or randomAction in checks.ts`,
  );
}

export function likelyAction(subject: Subject, table: Table, seat: Seat, random: Random): Tagged {
  const { kind, checks } = subject;
  if (checks.randomAction) {
    return checks.randomAction(kind.rules.present(table.state), seat, random);
  }
  const legal = table.legalActions(seat);
  return legal.length > 0 ? pick(legal, random) : anyAction(kind, random);
}

/** An action that is made from its schema alone, as a careless program might send. */
export function anyAction({ actions }: Playable, random: Random): Tagged {
  return { type: '', ...sampleFields(pick(actions, random).properties, random) };
}
