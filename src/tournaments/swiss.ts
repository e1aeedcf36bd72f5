import blossom from 'edmonds-blossom-fixed';
import { itemAt } from '../engine/lists.ts';
import { shuffled } from '../engine/random.ts';
import type { EntrantRow } from '../store/tournaments.ts';
import { hasLeft, type Pair, pointsOf, timesMet } from './card.ts';
import { type Hall, isStalled, type Plan, type Table } from './plan.ts';

/** Looking only this far down the standings for opponents is much quicker, and seldom too little. */
const NEARBY = 24;
/** A gap in points matters more than any clash of seats. */
const GAP_COST = 100;
/** Longer than a round robin's, because here the missing entrant is given their next game too. */
const LEAST_PATIENCE_MS = 60_000;
/** On a clock of days, nobody is expected to stay at the board. */
const PATIENCE_AS_SHARE_OF_CLOCK = 0.1;

interface Seed {
  entrant: EntrantRow;
  points: number;
  mayHaveBye: boolean;
}

/** Enough rounds to find a winner unless more were asked for, but no more than there are opponents. */
export function roundsFor(entrants: number, asked: number | null): number {
  const most = entrants % 2 === 0 ? entrants - 1 : entrants;
  return Math.min(asked ?? Math.ceil(Math.log2(entrants)), most);
}

/** Pairs the next round once only no-shows keep the last from ending. */
export function planSwiss({ tournament, entrants, tables, random }: Hall): Plan {
  const staying = entrants.filter((entrant) => !hasLeft(entrant));
  // When most of a round is unplayed, the class is taking a break and nobody is being held up.
  const unplayed = tables.filter(({ round }) => round === tournament.round).length;
  const usualMs = Math.max(
    LEAST_PATIENCE_MS,
    1000 * tournament.clock.seconds * PATIENCE_AS_SHARE_OF_CLOCK,
  );
  const patienceMs = 2 * unplayed <= Math.floor(staying.length / 2) ? usualMs : Infinity;
  const roundIsOver = tables.every((table) => isStalled(table, patienceMs));
  if (!roundIsOver || tournament.round === tournament.rounds || staying.length < 2) return {};

  const fewestByes = Math.min(...staying.map(({ card }) => card.byes));
  const seeds = shuffled(staying, random)
    .map((entrant): Seed => ({
      entrant,
      points: pointsOf(entrant) + winsInWaiting(entrant, tables),
      mayHaveBye: entrant.card.byes === fewestByes && !isInDoubt(entrant, tables),
    }))
    .sort((a, b) => b.points - a.points);
  const round = pairRound(seeds, NEARBY) ?? pairRound(seeds, seeds.length);
  return round ? { ...round, round: tournament.round + 1 } : {};
}

function winsInWaiting(entrant: EntrantRow, tables: Table[]): number {
  return tables.filter(({ pair, missing }) => pair.includes(entrant) && !missing.includes(entrant))
    .length;
}

/** A bye is scored at once, so it must not go to one who may be either slow or gone. */
function isInDoubt(entrant: EntrantRow, tables: Table[]): boolean {
  const isMissing = tables.some(({ missing }) => missing.includes(entrant));
  return isMissing && entrant.card.attendance !== 'missed';
}

/** The cheapest way to pair everyone, or `null` if each way would repeat a pairing or a bye. */
function pairRound(seeds: Seed[], reach: number): Plan | null {
  const byeVertex = seeds.length;
  const lowest = itemAt(seeds, seeds.length - 1).points;
  const edges: [number, number, number][] = [];
  for (const [index, seed] of seeds.entries()) {
    for (const [offset, other] of seeds.slice(index + 1, index + 1 + reach).entries()) {
      if (timesMet(seed.entrant, other.entrant) > 0) continue;
      edges.push([index, index + 1 + offset, -costOfPairing(seed, other)]);
    }
    if (seeds.length % 2 === 1 && seed.mayHaveBye) {
      // Weighed above every other gap, so that the bye goes as low as it can.
      edges.push([index, byeVertex, -costOfGap(seed.points - lowest) * seeds.length ** 2]);
    }
  }

  const partners = blossom(edges, true);
  const games: Pair[] = [];
  let bye: EntrantRow | undefined;
  for (const [index, { entrant }] of seeds.entries()) {
    const partner = partners[index] ?? -1;
    if (partner === -1) return null;
    if (partner === byeVertex) bye = entrant;
    else if (partner > index) games.push(seated(entrant, itemAt(seeds, partner).entrant));
  }
  return { games, bye };
}

function costOfPairing(a: Seed, b: Seed): number {
  const dueTheSameSeat = a.entrant.card.seatBalance * b.entrant.card.seatBalance;
  return costOfGap(a.points - b.points) + Math.min(Math.max(dueTheSameSeat, 0), GAP_COST - 1);
}

/** A whole number, which keeps the matching exact. */
function costOfGap(points: number): number {
  return GAP_COST * (2 * points) ** 2;
}

/** The first seat goes to whoever has had it less, or else to the lower seed. */
function seated(higher: EntrantRow, lower: EntrantRow): Pair {
  return higher.card.seatBalance < lower.card.seatBalance ? [higher, lower] : [lower, higher];
}
