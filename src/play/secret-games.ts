import type { Database } from '../store/database.ts';
import { unfinishedGameIds } from '../store/game-lists.ts';
import type { Player } from '../store/game-record.ts';
import { viewerOf } from './game.ts';
import type { Ledger } from './ledger.ts';
import { ifPlayable, type Referee, unlessDeleted } from './referee.ts';

/**
 * Whoever is handed a new password for someone else could log in and see their secrets. This first
 * aborts the games in which the player knows more than a watcher, and gives their number.
 */
export async function abortSecretGames(
  { database, ledger, referee }: { database: Database; ledger: Ledger; referee: Referee },
  player: Player,
): Promise<number> {
  let aborted = 0;
  for (const id of await unfinishedGameIds(database.sql, player.id)) {
    const game = await ifPlayable(ledger.read(id));
    if (!game) continue;
    if (game.history.cursor(viewerOf(game.record, player)) === game.history.cursor(null)) continue;
    // A game of an assignment cannot be aborted. With its program's token gone, it is lost anyway.
    const resign = (): Promise<void> =>
      ledger.update(id, (current) => referee.resign(current, player));
    await unlessDeleted(game.record.attemptId ? resign() : referee.abort(id));
    aborted += 1;
  }
  return aborted;
}
