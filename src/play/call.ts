// A tournament game calls its players, and its clocks wait until both have come.
import { isComputer } from '../accounts/usernames.ts';
import type { Call, Clock, TimeControl } from '../engine/clock.ts';
import type { Seat } from '../engine/rules.ts';
import { ruleForfeit } from '../engine/ruling.ts';
import type { Sql } from '../store/driver.ts';
import { gamesElsewhere } from '../store/entries.ts';
import { type GameRecord, isBinding, type NewRecord } from '../store/game-record.ts';
import { type Game, positionOf } from './game.ts';
import type { Amendment } from './ledger.ts';

const WAIT_MS = 120_000;
/** The longest wait for one who is playing in another tournament. */
const LONGEST_WAIT_MS = 30 * 60_000;
const HOUR_SECONDS = 3600;

/** Whether the players are expected to stay at the board. */
export function isBrisk({ seconds }: TimeControl): boolean {
  return seconds < HOUR_SECONDS;
}

export function openCall(
  { seats, clock }: NewRecord,
  playTime: number,
): Pick<NewRecord, 'absent' | 'clock'> {
  const absent = seats.flatMap((player, seat) => (player && isComputer(player) ? [] : [seat]));
  if (!clock || absent.length === 0) return { absent: [], clock };
  const until = playTime + (isBrisk(clock) ? WAIT_MS : 1000 * clock.seconds);
  return { absent, clock: { ...clock, call: { since: playTime, until, near: [], resigned: [] } } };
}

/** The change that the seat makes by coming to the game, if it makes any. */
export function admission(game: Game, seat: Seat): Amendment | null {
  const { absent, clock } = game.record;
  if (!clock?.call || !absent.includes(seat) || clock.call.resigned.includes(seat)) return null;
  const others = absent.filter((each) => each !== seat);
  return carryOn(game, others, clock.call.resigned);
}

/** The same for one who is only on the tournament's page. */
export function approach({ record }: Game, seat: Seat): Amendment | null {
  const call = record.clock?.call;
  if (!call || !record.absent.includes(seat) || call.near.includes(seat)) return null;
  return { fields: { clock: withCall(record, { near: [...call.near, seat] }) } };
}

/** Nobody wins without coming, so a resignation takes effect once the opponent is there. */
export function resignation(game: Game, seat: Seat, absent = game.record.absent): Amendment | null {
  const resigned = game.record.clock?.call?.resigned ?? [];
  return resigned.includes(seat) ? null : carryOn(game, absent, [...resigned, seat]);
}

/** A resignation by one who is then counted as never having come. */
export function dismissal(game: Game, seat: Seat): Amendment | null {
  return resignation(game, seat, [...new Set([...game.record.absent, seat])].sort());
}

/** When the wait has run out: whoever came nearest wins, unless it is to be made longer. */
export async function expiry(
  sql: Sql,
  game: Game,
  call: Call,
  playTime: number,
): Promise<Amendment> {
  const { rules, record } = game;
  const staying = [...record.seats.keys()].filter((seat) => !call.resigned.includes(seat));
  const missing = staying.filter((seat) => record.absent.includes(seat));
  for (const seat of playTime < call.since + LONGEST_WAIT_MS ? missing : []) {
    if (!(await isBusy(sql, record, seat, playTime))) continue;
    return { fields: { clock: withCall(record, { until: playTime + WAIT_MS }) } };
  }

  const atBoard = staying.filter((seat) => !missing.includes(seat));
  const nearest = atBoard.length > 0 ? atBoard : staying.filter((seat) => call.near.includes(seat));
  const losers = [...record.seats.keys()].filter(
    (seat) => nearest.length !== 1 || !nearest.includes(seat),
  );
  return {
    ruling: ruleForfeit(rules, positionOf(game), { losers, reason: 'timeout', binding: true }),
    fields: { absent: record.absent.filter((seat) => losers.includes(seat)) },
  };
}

/** Whether they are at another tournament's board, or have had less than the wait since. */
async function isBusy(
  sql: Sql,
  record: GameRecord,
  seat: Seat,
  playTime: number,
): Promise<boolean> {
  const games = await gamesElsewhere(sql, record.seats[seat]?.id ?? '', record.tournamentId);
  return games.some(
    ({ clock, ended }) => isBrisk(clock) && (!ended || clock.since > playTime - WAIT_MS),
  );
}

/** Keeps waiting, starts the clocks or ends the game, by who is still absent and who has resigned. */
function carryOn(game: Game, absent: Seat[], resigned: Seat[]): Amendment {
  const { rules, record } = game;
  if (absent.some((seat) => !resigned.includes(seat))) {
    return { fields: { absent, clock: withCall(record, { resigned }) } };
  }
  const binding = isBinding(record);
  const ruling =
    resigned.length > 0
      ? ruleForfeit(rules, positionOf(game), { losers: resigned, reason: 'resignation', binding })
      : { ...positionOf(game), events: [], awaiting: record.awaiting, result: null };
  return {
    ruling,
    fields: { absent, clock: record.clock && { ...record.clock, call: undefined } },
  };
}

function withCall({ clock }: GameRecord, changes: Partial<Call>): Clock | null {
  return clock?.call ? { ...clock, call: { ...clock.call, ...changes } } : clock;
}
