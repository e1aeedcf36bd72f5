import type { Database } from '../store/database.ts';
import { unfinishedGameIds } from '../store/game-lists.ts';
import { isBinding, type Player } from '../store/game-record.ts';
import { oweResignation } from '../store/missing-kinds.ts';
import { viewerOf } from './game.ts';
import type { Ledger } from './ledger.ts';
import { ifPlayable, type Referee, unlessDeleted } from './referee.ts';

/**
 * Whoever is handed a new password for someone else could log in and see their secrets. This first
 * ends the games in which the player knows more than a watcher, and gives their number.
 */
export async function endSecretGames(
  { database, ledger, referee }: { database: Database; ledger: Ledger; referee: Referee },
  player: Player,
): Promise<number> {
  let ended = 0;
  for (const id of await unfinishedGameIds(database.sql, player.id)) {
    const game = await ifPlayable(ledger.read(id));
    if (!game) {
      // Only its rules could tell that it holds no secret.
      await database.write(({ sql }) => oweResignation(sql, id, player.id));
      continue;
    }
    if (game.history.cursor(viewerOf(game.record, player)) === game.history.cursor(null)) continue;
    // Or saying that a slip was lost would spare its holder a loss, and rob their opponent of a win.
    const owesResult = isBinding(game.record) || game.record.rated;
    const resign = (): Promise<void> =>
      ledger.update(id, (current) => referee.resign(current, player));
    await unlessDeleted(owesResult ? resign() : referee.abort(id));
    ended += 1;
  }
  return ended;
}
