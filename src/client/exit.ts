import type { Result, Seat } from '../engine/rules.ts';
import type { Tail } from './types.ts';

/** Why these events end a seat's part in a game, if they do. The others may play on without it. */
export function exitIn({ events }: Tail, seat: Seat): Result['reason'] | null {
  for (const event of events) {
    if (event.type === 'ended') return event.reason;
    if (event.type === 'resigned' && event.seat === seat) return 'resignation';
    if (event.type === 'timed-out' && event.seat === seat) return 'timeout';
  }
  return null;
}
