import type { NewGame } from '../protocol/game.ts';
import { malformed } from '../protocol/problem.ts';
import type { HostedKind } from './kinds.ts';

/** The names of a new game's opponents, in seat order, with `null` for a free seat. */
export function opponentsIn(kind: HostedKind, request: NewGame): (string | null)[] {
  const { title, seats } = kind;
  const { opponent, seat = 0 } = request;
  if (request.opponents && opponent) throw malformed('Give opponent or opponents, not both');

  const named = opponent === undefined || seats.max === 1 ? [] : [opponent];
  const free = Array<null>(Math.max(0, seats.min - 1 - named.length)).fill(null);
  const opponents = request.opponents ?? [...named, ...free];
  const count = opponents.length + 1;
  if (count < seats.min || count > seats.max) {
    const [players, others] = [span(seats.min, seats.max), span(seats.min - 1, seats.max - 1)];
    const limit = seats.max === 1 ? 'has one player' : `is for ${players} players`;
    throw malformed(`opponents must number ${others}, since ${title} ${limit}`);
  }
  if (seat >= count) throw malformed(`seat must be ${span(0, count - 1)}`);

  for (const field of count === 1 ? (['opponent', 'clock', 'rated'] as const) : []) {
    const game = seats.max === 1 ? `${title}, which has one player` : 'a game with one player';
    if (request[field]) throw malformed(`${field} does not apply to ${game}`);
  }
  return opponents.map((name) => (name?.trim() ? name : null));
}

export function checkRateable(kind: HostedKind, options: object, seats: number): void {
  if (seats !== 2) throw malformed('rated applies only to a game with two players');
  if (kind.isStandard?.(options) === false) {
    throw malformed(`rated applies only to ${kind.title} with its standard options`);
  }
}

/** "2", "2 or 3" or "2 to 6". */
function span(least: number, most: number): string {
  if (least === most) return String(least);
  return `${least} ${most === least + 1 ? 'or' : 'to'} ${most}`;
}
