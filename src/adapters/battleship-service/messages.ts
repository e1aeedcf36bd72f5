import { type CommonEvent, otherSeat, type Seat } from '../../engine/rules.ts';
import type { Event } from '../../kinds/battleship/state.ts';
import type { Message } from './protocol.ts';
import type { Player } from '../../store/game-record.ts';
import { nameOf } from '../../play/game.ts';
import type { Battle } from './game-chain.ts';

/** A message with its address. */
interface AddressedMessage {
  /** Rises through a game, with gaps. */
  number: number;
  to: Player | 'everyone';
  message: Message;
}

/** Each event has two numbers: one for telling it, and one for the turn that it begins. */
const NUMBERS_PER_EVENT = 2;
/** A game can have fifty times as many, and everyone else waits while they are read. */
const EVENTS_IN_A_STRETCH = 1000;

export function lastNumber({ history }: Battle): number {
  return history.cursor(null) * NUMBERS_PER_EVENT;
}

/** The messages of the next events, and the number up to which they are complete. */
interface Stretch {
  addressed: AddressedMessage[];
  end: number;
}

/** Made from a watcher's events, so that no message can hold a secret. */
export function stretchAfter({ record, history }: Battle, after: number): Stretch {
  const [first, last] = [Math.floor(after / NUMBERS_PER_EVENT), history.cursor(null)];
  const upTo = Math.min(last, first + EVENTS_IN_A_STRETCH);
  const { events } = history.tail(null, first, upTo);
  // Only `revealed` and `ended` follow it.
  const winningShot = record.result?.reason === 'play' ? last - 2 : null;
  const roleIn = (seat: Seat): string => nameOf(record.seats[seat] ?? null);

  const addressed: AddressedMessage[] = [];
  for (const event of events) {
    const number = event.seq * NUMBERS_PER_EVENT;
    const message = tell(event, roleIn);
    if (message) addressed.push({ number: number - 1, to: 'everyone', message });

    const seat = event.seq === winningShot ? null : turnAfter(event, record.options.firstShot);
    const to = seat === null ? null : record.seats[seat];
    if (to) addressed.push({ number, to, message: { type: 'your turn' } });
  }
  return {
    addressed: addressed.filter(({ number }) => number > after),
    end: upTo * NUMBERS_PER_EVENT,
  };
}

function tell(event: Event | CommonEvent, roleIn: (seat: Seat) => string): Message | null {
  switch (event.type) {
    case 'started':
      return { type: 'start' };
    case 'hit': {
      const { seat, ship, row, column, sunk } = event;
      return { type: 'hit', role: roleIn(otherSeat(seat)), ship, row, column, sunk };
    }
    case 'miss': {
      const { seat, row, column } = event;
      return { type: 'miss', role: roleIn(otherSeat(seat)), row, column };
    }
    case 'ended':
      return event.winner === null ? null : { type: 'game over', role: roleIn(event.winner) };
    default:
      return null;
  }
}

function turnAfter(event: Event | CommonEvent, firstShot: string): Seat | null {
  if (event.type === 'hit' || event.type === 'miss') return otherSeat(event.seat);
  return event.type === 'started' && firstShot === 'first-seat' ? 0 : null;
}
