import type { Game } from '../protocol/game.ts';

/** Where a kind states no limit, a bot keeps time in hand for this many more turns. */
const ASSUMED_TURNS_LEFT = 30;

/** A game, and the bot's seat in it. */
export type Seated = Pick<
  Game,
  'id' | 'seats' | 'clock' | 'turns' | 'mostTurns' | 'binding' | 'attemptId'
> & {
  seat: number;
};

/** In ms, until the seat's flag falls. */
export function timeLeft({ clock, seat }: Seated): number {
  return clock?.allowance[seat] ?? clock?.remaining[seat] ?? Infinity;
}

/** Whether it is a timed game that the bot may leave unplayed: it is then aborted, with no loss. */
export function isOffer({ clock, seat, binding }: Seated): boolean {
  return clock !== null && clock.allowance[seat] !== null && !binding;
}

/** Whether the bot could lose it on time. */
export function isAtStake(game: Seated): boolean {
  return game.clock !== null && !isOffer(game);
}

/** A game of an assignment goes first, then those at stake, and then whichever has the least time. */
export function byUrgency(a: Seated, b: Seated): number {
  // Between two games with no clock the difference is NaN, and they keep their order.
  return (
    Number(b.attemptId !== null) - Number(a.attemptId !== null) ||
    Number(isAtStake(b)) - Number(isAtStake(a)) ||
    timeLeft(a) - timeLeft(b) ||
    0
  );
}

/** The ms that the seat can spend on each turn, if the game runs to this share of its longest. */
export function timePerTurn(game: Seated, share = 1): number {
  const { clock, seat, seats, turns, mostTurns } = game;
  if (!clock) return Infinity;
  const taken = Math.floor(turns / seats.length);
  const turnsLeft = mostTurns ? Math.max(1, share * mostTurns - taken) : share * ASSUMED_TURNS_LEFT;
  return (clock.remaining[seat] ?? 0) / turnsLeft + clock.increment * 1000;
}

/** The game as it stands after its clock has run for this long. */
export function aged<G extends Seated>(game: G, ms: number): G {
  const { clock } = game;
  if (!clock) return game;
  const [remaining, allowance] = [[...clock.remaining], [...clock.allowance]];
  const less = (left: number): number => Math.max(0, left - Math.floor(ms));
  for (const seat of clock.running) {
    const first = allowance[seat] ?? null;
    if (first === null) remaining[seat] = less(remaining[seat] ?? 0);
    else allowance[seat] = less(first);
  }
  return { ...game, clock: { ...clock, remaining, allowance } };
}
