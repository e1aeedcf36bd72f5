import { isComputer } from '../accounts/usernames.ts';
import { type Clock, pressClock, readClock } from '../engine/clock.ts';
import type { History, Viewer } from '../engine/history.ts';
import { sum } from '../engine/lists.ts';
import type { Rules, Seat } from '../engine/rules.ts';
import type { Position, Ruling } from '../engine/ruling.ts';
import type * as Protocol from '../protocol/game.ts';
import { Problem } from '../protocol/problem.ts';
import { type GameRecord, type NewRecord, type Player, statusOf } from '../store/game-record.ts';
import type { HostedKind } from './kinds.ts';

/** A game in memory. The ledger moves it on, all at once, after each change is on disk. */
export interface Game {
  readonly kind: HostedKind;
  readonly rules: Rules;
  readonly history: History;
  record: GameRecord;
  /** The whole truth, secrets included. */
  state: unknown;
}

export function positionOf({ state, record }: Game): Position {
  return { state, outcomes: record.outcomes };
}

export function viewerOf({ seats }: GameRecord, player: Player): Viewer {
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

/** How a ruling moves a record on from `state`. Nobody is charged from `arrival` to `playTime`. */
export function progressAfter(
  { rules, state }: Pick<Game, 'rules' | 'state'>,
  { seats, clock }: NewRecord,
  ruling: Ruling,
  playTime: number,
  arrival = playTime,
): Pick<GameRecord, 'awaiting' | 'result' | 'outcomes' | 'turns' | 'clock'> {
  const { awaiting, result, outcomes } = ruling;
  const taken = seats.map((_, seat) => rules.turns(ruling.state, seat));
  const turns = sum(taken);
  if (!clock) return { awaiting, result, outcomes, turns, clock };
  const movers = [...seats.keys()].filter((seat) => taken[seat] !== rules.turns(state, seat));
  const running = clock.call ? [] : seatsOnTheClock(seats, awaiting);
  const pressed = { ...pressClock(clock, arrival, movers, running), since: playTime };
  if (result) delete pressed.call;
  return { awaiting, result, outcomes, turns, clock: pressed };
}

/** Clocks wait while a seat is free. The computer's time is the server's, so its clock never runs. */
function seatsOnTheClock(seats: NewRecord['seats'], awaiting: Seat[]): Seat[] {
  if (seats.includes(null)) return [];
  return awaiting.filter((seat) => seats[seat] && !isComputer(seats[seat]));
}

export function describe(record: GameRecord, playTime: number): Protocol.Game {
  return {
    id: record.id,
    kind: record.kind,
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
    rematchOffers: record.rematchOffers,
    nextGameId: record.nextGameId,
    tournamentId: record.tournamentId,
    createdAt: new Date(record.createdAt).toISOString(),
  };
}

export function describePov(
  { record, history }: Game,
  player: Player,
  playTime: number,
): Protocol.Pov {
  const seat = viewerOf(record, player);
  return {
    ...describe(record, playTime),
    seat,
    view: history.view(seat),
    cursor: history.cursor(seat),
  };
}

export function creatorOf({ seats, creatorId }: GameRecord): Player | null {
  return seats.find((player) => player?.id === creatorId) ?? null;
}

function describeClock(clock: Clock): Protocol.Game['clock'] {
  const { seconds, increment, dials, running, since, call } = clock;
  const remaining = dials.map(({ bank }) => bank);
  const allowance = dials.map((dial) => dial.allowance);
  const startsWithin = call ? Math.max(0, call.until - since) : null;
  return { seconds, increment, remaining, allowance, running, startsWithin };
}
