import { isComputer } from '../accounts/usernames.ts';
import { type Clock, pressClock, readClock } from '../engine/clock.ts';
import type { History, Viewer } from '../engine/history.ts';
import { sum } from '../engine/lists.ts';
import type { Rules, Seat } from '../engine/rules.ts';
import type { Position, Ruling } from '../engine/ruling.ts';
import type * as Protocol from '../protocol/game.ts';
import { Problem } from '../protocol/problem.ts';
import {
  type GameRecord,
  isBinding,
  type NewRecord,
  type Player,
  statusOf,
} from '../store/game-record.ts';
import { computerOf } from './computer-of.ts';
import type { HostedKind } from './kinds.ts';
import type { GuardedKind } from './rule-guard.ts';
import { unlessFaulty } from './unplayable.ts';

/** A game in memory. The ledger moves it on, all at once, after each change is on disk. */
export interface Game {
  readonly kind: GuardedKind;
  readonly rules: Rules;
  readonly history: History;
  /** For each seat's idempotency keys, the revision that the action made. */
  readonly keys: Map<string, number>;
  record: GameRecord;
  /** The whole truth, secrets included. */
  state: unknown;
}

export function positionOf({ state, record }: Game): Position {
  return { state, outcomes: record.outcomes };
}

export function viewerOf({ seats }: GameRecord, player: Player): Viewer {
  if (player.inSeat !== undefined) {
    return seats[player.inSeat]?.id === player.id ? player.inSeat : null;
  }
  const seat = seats.findIndex((seated) => seated?.id === player.id);
  return seat === -1 ? null : seat;
}

export function seatOf(record: GameRecord, player: Player): Seat {
  const seat = viewerOf(record, player);
  if (seat === null) throw new Problem(403, 'not-seated', 'You have no seat in this game');
  return seat;
}

export function nameOf(player: Player | null): string {
  return player?.username ?? player?.alias ?? 'The other player';
}

/** What to call each seat's player in a refusal. */
export function namesIn({ seats }: GameRecord): string[] {
  if (seats.length === 2) return seats.map(nameOf);
  return seats.map((player, seat) => player?.username ?? player?.alias ?? `Player ${seat + 1}`);
}

/** How a ruling moves a record on from `state`. Nobody is charged from `arrival` to `playTime`. */
export function progressAfter(
  { rules, state }: Pick<Game, 'rules' | 'state'>,
  record: NewRecord,
  ruling: Ruling,
  playTime: number,
  arrival = playTime,
): Pick<GameRecord, 'awaiting' | 'result' | 'outcomes' | 'turns' | 'awaitedSince' | 'clock'> {
  const { seats, clock } = record;
  const { awaiting, result, outcomes } = ruling;
  const taken = seats.map((_, seat) => rules.turns(ruling.state, seat));
  const turns = sum(taken);
  const movers = [...seats.keys()].filter((seat) => taken[seat] !== rules.turns(state, seat));
  const since = seats.map((_, seat) => {
    const waitsOn = awaiting.includes(seat) && record.awaiting.includes(seat);
    return waitsOn && !movers.includes(seat) ? earliestTurnFor(record, seat) : turns;
  });
  const awaitedSince = since.some((turn) => turn < turns) ? since : null;
  if (!clock) return { awaiting, result, outcomes, turns, awaitedSince, clock };
  const running = clock.call ? [] : seatsOnTheClock(seats, awaiting);
  const pressed = { ...pressClock(clock, arrival, movers, running), since: playTime };
  if (result) delete pressed.call;
  return { awaiting, result, outcomes, turns, awaitedSince, clock: pressed };
}

/** The lowest `turns` that the seat's action may name. Others' turns do not end its wait. */
export function earliestTurnFor({ awaitedSince, turns }: NewRecord, seat: Seat): number {
  return awaitedSince?.[seat] ?? turns;
}

/** Clocks wait while a seat is free. The computer's time is the server's, so its clock never runs. */
export function seatsOnTheClock(seats: NewRecord['seats'], awaiting: Seat[]): Seat[] {
  if (seats.includes(null)) return [];
  return awaiting.filter((seat) => seats[seat] && !isComputer(seats[seat]));
}

/** `kind` is `undefined` if the server does not host it. */
export function describe(
  record: GameRecord,
  kind: HostedKind | undefined,
  playTime: number,
): Protocol.Game {
  return {
    id: record.id,
    kind: record.kind,
    available: kind !== undefined,
    computer: kind ? computerOf(kind, record.options) : null,
    options: record.options,
    rated: record.rated,
    public: record.public,
    creator: creatorOf(record)?.username ?? null,
    seats: record.seats.map((player) => player && { username: player.username, bot: player.bot }),
    status: statusOf(record),
    awaiting: record.awaiting,
    absent: record.absent,
    result: record.result,
    outcomes: [...record.outcomes],
    clock: record.clock && describeClock(readClock(record.clock, playTime)),
    turns: record.turns,
    mostTurns: kind ? mostTurnsIn(kind, record.options) : null,
    rematchOffers: record.rematchOffers,
    nextGameId: record.nextGameId,
    tournamentId: record.tournamentId,
    attemptId: record.attemptId,
    binding: isBinding(record),
    createdAt: new Date(record.createdAt).toISOString(),
  };
}

/** Where the rules hide nothing, everyone's state is the true one, and needs no second fold. */
export function viewOf({ rules, history, state }: Game, viewer: Viewer): object {
  return rules.audience ? history.view(viewer) : rules.present(state);
}

export function describePov(game: Game, player: Player, playTime: number): Protocol.Pov {
  const { kind, record, history } = game;
  const seat = viewerOf(record, player);
  const view = viewOf(game, seat);
  const cursor = history.cursor(seat);
  // A bot is sent one of these at every move, and spreading so many fields is slow.
  const pov: Protocol.Pov = Object.assign(describe(record, kind, playTime), { seat, view, cursor });
  const isAwaited = seat !== null && record.awaiting.includes(seat);
  if (kind.legalActions) pov.legalActions = isAwaited ? kind.legalActions(view, seat) : [];
  return pov;
}

export function creatorOf({ seats, creatorId }: GameRecord): Player | null {
  return seats.find((player) => player?.id === creatorId) ?? null;
}

function mostTurnsIn(kind: HostedKind, options: object): number | null {
  return unlessFaulty(() => kind.mostTurns?.({ ...kind.defaults, ...options }) ?? null, null);
}

function describeClock(clock: Clock): Protocol.Game['clock'] {
  const { seconds, increment, dials, running, since, call } = clock;
  const remaining = dials.map(({ bank }) => bank);
  const allowance = dials.map((dial) => dial.allowance);
  const startsWithin = call ? Math.max(0, call.until - since) : null;
  return { seconds, increment, remaining, allowance, running, startsWithin };
}
