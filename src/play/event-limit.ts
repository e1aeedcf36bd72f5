import type { Seat } from '../engine/rules.ts';
import type { Ruling } from '../engine/ruling.ts';
import { refused } from '../protocol/problem.ts';
import type { Game } from './game.ts';

/** In steps, so that a player who fills a game by moving ships leaves room for the other to play. */
const MOST_EVENTS = { unawaited: 49_000, awaited: 50_000, turn: 75_000 };
const MOST_KEYS = 50_000;

export function checkRoomForEvents(game: Game, seat: Seat, ruling: Ruling): void {
  const { rules, state, record, history } = game;
  if (history.length < MOST_EVENTS.unawaited) return;
  const isTurn = rules.turns(ruling.state, seat) > rules.turns(state, seat);
  const most =
    MOST_EVENTS[isTurn ? 'turn' : record.awaiting.includes(seat) ? 'awaited' : 'unawaited'];
  if (history.length < most) return;
  const limit = `This game has reached the limit of ${most.toLocaleString('en')} events`;
  throw refused(
    'too-many-events',
    `${limit}, and takes no more ${isTurn ? 'turns' : 'such actions'}. It can still be resigned`,
  );
}

/** For an action that changes nothing, whose key would otherwise be kept with no limit. */
export function checkRoomForKey({ keys }: Game): void {
  if (keys.size < MOST_KEYS) return;
  const limit = `This game has reached the limit of ${MOST_KEYS.toLocaleString('en')} idempotency keys`;
  throw refused('too-many-events', `${limit}, and takes no more for actions that change nothing`);
}
