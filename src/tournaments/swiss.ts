import blossom from 'edmonds-blossom-fixed';
import { itemAt, range } from '../engine/lists.ts';
import { type Random, shuffled } from '../engine/random.ts';
import type { Seat } from '../engine/rules.ts';
import type { Fixture } from '../store/schema/tournaments.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { isAvailable } from './card.ts';
import { claimDenied, claimToFirst, isMust } from './seats.ts';

/**
 * The most entrants in one matching, which then takes a few ms. In 30 rounds nobody can have met
 * half of so many, and that is enough for a matching always to exist (Dirac's theorem).
 */
const WINDOW = 64;

// Whole numbers keep the matching exact. Each of these outweighs the one before, and all of them
// outweigh a lesser claim to a seat.
const GAP_COST = 100;
const BYE_GAP_COST = GAP_COST * WINDOW ** 2;
const THIRD_RUNNING_COST = 1e11;

/** How far each try at a round may stray from the cheapest: not at all, by points, by the bye, by seats. */
const STRAYS = [0, 10 * GAP_COST, 100 * GAP_COST, 100 * BYE_GAP_COST, 10 * THIRD_RUNNING_COST];
const MOST_TRIES_PER_STRAY = 30;
/** The pairs that may be weighed in all the tries of one stray. */
const MOST_WORK_PER_STRAY = 250_000;
/** Seats that are further off than this can be put right when they are nearer. */
const SEAT_HORIZON = 4;

/** Stands in for an entrant's number. Whoever is paired with it has the bye. */
const BYE = -1;

interface Seed {
  number: number;
  points: number;
  seats: Seat[];
  claim: number;
  /** Whom they may not meet. */
  met: Set<number>;
}

type Match = [Seed, Seed];

export interface Round {
  games: Fixture[];
  bye?: number;
}

/** Enough rounds to find a winner unless more were asked for, but no more than there are opponents. */
export function roundsFor(entrants: number, asked: number | null): number {
  const most = entrants % 2 === 0 ? entrants - 1 : entrants;
  return Math.min(asked ?? Math.ceil(Math.log2(entrants)), most);
}

/**
 * Pairs the first of `roundsLeft`, or gives `null` if that would repeat a pairing or a bye. It lets
 * other work in after each matching.
 */
export async function pairRound(
  entrants: EntrantRow[],
  roundsLeft: number,
  random: Random,
): Promise<Round | null> {
  const field = entrants.filter(isAvailable);
  if (field.length < 2) return null;
  const seeds = seedsOf(shuffled(field, random));
  const matches =
    seeds.length > WINDOW
      ? await pairInWindows(seeds)
      : await pairLookingAhead(seeds, roundsLeft, random);
  if (!matches) return null;
  const fixtures = matches.map(([first, second]): Fixture => [first.number, second.number]);
  return {
    games: fixtures.filter((fixture) => !fixture.includes(BYE)),
    bye: fixtures.find((fixture) => fixture.includes(BYE))?.find((number) => number !== BYE),
  };
}

/** Best first, and an even number of them. */
function seedsOf(field: EntrantRow[]): Seed[] {
  const fewestByes = Math.min(...field.map(({ card }) => card.byes));
  const seeds = field.map(({ number, card }): Seed => {
    const met = new Set(range(0, card.met.length - 1).filter((other) => card.met[other]));
    if (card.byes > fewestByes) met.add(BYE);
    const points = card.won + card.drawn / 2 + card.byes;
    return { number, points, seats: card.seats, claim: claimToFirst(card.seats), met };
  });
  seeds.sort((a, b) => b.points - a.points);
  if (seeds.length % 2 === 0) return seeds;
  const met = new Set(seeds.filter((seed) => seed.met.has(BYE)).map(({ number }) => number));
  const { points } = itemAt(seeds, seeds.length - 1);
  return [...seeds, { number: BYE, points, seats: [], claim: 0, met }];
}

/** From the top down. Only a window's upper half is kept, since its foot has better matches below. */
async function pairInWindows(seeds: Seed[]): Promise<Match[] | null> {
  const matches = await match(seeds.slice(0, WINDOW), costOf);
  if (!matches || seeds.length === WINDOW) return matches;
  const kept = matches.slice(0, Math.min(WINDOW / 4, (seeds.length - WINDOW) / 2));
  const paired = new Set(kept.flat());
  const rest = await pairInWindows(seeds.filter((seed) => !paired.has(seed)));
  return rest && [...kept, ...rest];
}

/**
 * Takes the cheapest pairing after which a random trial can pair all the later rounds, and balance
 * their seats. If none turns up, it takes the one that came nearest.
 */
async function pairLookingAhead(
  seeds: Seed[],
  roundsLeft: number,
  random: Random,
): Promise<Match[] | null> {
  const opponentsLeft = ({ met }: Seed): number =>
    seeds.filter(({ number }) => !met.has(number)).length - 1;
  const later = Math.min(roundsLeft, ...seeds.map(opponentsLeft)) - 1;
  const affordable = Math.ceil(MOST_WORK_PER_STRAY / (seeds.length ** 2 * Math.max(later, 1)));
  const tries = Math.min(affordable, MOST_TRIES_PER_STRAY);

  const cheapest = await match(seeds, costOf);
  if (!cheapest || later === 0) return cheapest;
  const best = { matches: cheapest, flaws: Infinity };
  for (const stray of STRAYS.flatMap((each) => Array<number>(tries).fill(each))) {
    const cost = (a: Seed, b: Seed): number => costOf(a, b) + (stray / 1000) * random(1000);
    const matches = (stray > 0 && (await match(seeds, cost))) || cheapest;
    const ahead = await tryRounds(matches, later, random);
    // A lost round is worst, and then a third seat running now, and then one that may come later.
    const needless = thirdsRunning(matches) - thirdsRunning(cheapest);
    const flaws = 1e6 * ahead.unpaired + 1e3 * needless + ahead.thirds;
    if (flaws === 0) return matches;
    if (flaws < best.flaws) Object.assign(best, { matches, flaws });
  }
  return best.matches;
}

/** Pairs the rounds that follow `matches` at random, minding only the seats. */
async function tryRounds(
  matches: Match[],
  rounds: number,
  random: Random,
): Promise<{ unpaired: number; thirds: number }> {
  const cost = (a: Seed, b: Seed): number => costOfSeats(a, b) + random(GAP_COST);
  let last = matches;
  let thirds = 0;
  for (let round = 0; round < rounds; round++) {
    const next = await match(shuffled(last.flatMap(afterPlaying), random), cost);
    if (!next) return { unpaired: rounds - round, thirds };
    if (round < SEAT_HORIZON) thirds += thirdsRunning(next);
    last = next;
  }
  return { unpaired: 0, thirds };
}

function afterPlaying(pair: Match): Seed[] {
  const isBye = pair.some(({ number }) => number === BYE);
  return pair.map((seed, seat) => {
    const seats = isBye ? seed.seats : [...seed.seats, seat];
    const met = new Set(seed.met).add(itemAt(pair, 1 - seat).number);
    return { ...seed, seats, claim: claimToFirst(seats), met };
  });
}

/** The cheapest way to pair them all, in order of their higher seeds, or `null` if there is none. */
async function match(seeds: Seed[], cost: (...pair: Match) => number): Promise<Match[] | null> {
  await new Promise(setImmediate);
  const edges: [number, number, number][] = [];
  for (const [index, seed] of seeds.entries()) {
    for (const [other, lower] of seeds.entries()) {
      if (other > index && !seed.met.has(lower.number))
        edges.push([index, other, -cost(seed, lower)]);
    }
  }
  const partners = blossom(edges, true);
  const matches = seeds.flatMap((seed, index) => {
    const partner = partners[index] ?? -1;
    return partner > index ? [seated(seed, itemAt(seeds, partner))] : [];
  });
  return 2 * matches.length === seeds.length ? matches : null;
}

function costOf(higher: Seed, lower: Seed): number {
  const gap = (2 * (higher.points - lower.points)) ** 2;
  return gap * (lower.number === BYE ? BYE_GAP_COST : GAP_COST) + costOfSeats(higher, lower);
}

function costOfSeats(a: Seed, b: Seed): number {
  const denied = claimDenied(a.claim, b.claim);
  return isMust(denied) ? THIRD_RUNNING_COST : denied;
}

function thirdsRunning(matches: Match[]): number {
  return matches.filter(([a, b]) => isMust(claimDenied(a.claim, b.claim))).length;
}

/** Between equal claims, the first seat goes to the lower seed. */
function seated(higher: Seed, lower: Seed): Match {
  return higher.claim > lower.claim ? [higher, lower] : [lower, higher];
}
