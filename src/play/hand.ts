// A user has one seat in a game. To play by hand against their own program, they act for a stand-in.
import type { GameRecord, Player } from '../store/game-record.ts';

/** No user's id has a slash in it. */
const SUFFIX = '/hand';

/** The player with no account who holds the seat that this user plays by hand. */
export function handOf({ id, username }: Player & { username: string }): Player {
  return { id: id + SUFFIX, username: null, bot: false, alias: `${username} by hand` };
}

/** Whether one person plays both sides. Such a game is in no public list, record or Top 10. */
export function isAgainstOwnHand(seats: GameRecord['seats']): boolean {
  return seats.some((hand) => seats.some((owner) => owner && hand?.id === owner.id + SUFFIX));
}
