import { type Random, shuffled } from '../engine/random.ts';
import type { Terms } from '../protocol/game.ts';
import type { Database } from '../store/database.ts';
import { deleteSeek, findPairing, findPartner, saveSeek } from '../store/seeks.ts';
import type { User } from '../store/users.ts';
import type { GameStarter } from './game-starter.ts';

const SEEK_LASTS_MS = 60_000;

/** Quick play: pairs two users who ask for the same kind on the same terms. */
export class Seeks {
  constructor(
    private readonly database: Database,
    private readonly gameStarter: GameStarter,
    private readonly playTime: () => number,
    private readonly random: Random,
  ) {}

  /** Places or renews the user's seek. Returns the game's id once it is paired. */
  seek(user: User, kind: string, { clock, rated = false }: Terms): Promise<string | null> {
    const terms = JSON.stringify([clock?.seconds ?? null, clock?.increment ?? 0, rated]);
    const seek = { userId: user.id, kind, terms };

    return this.database.write(async (transaction) => {
      const { sql } = transaction;
      await transaction.lock('seeks');
      const pairing = await findPairing(sql, seek);
      if (pairing) return pairing;

      const expiresAt = this.playTime() + SEEK_LASTS_MS;
      const partner = await findPartner(sql, seek, this.playTime());
      if (!partner) {
        await saveSeek(sql, seek, expiresAt, null);
        return null;
      }
      const seats = shuffled([user, partner], this.random);
      const game = await this.gameStarter.deal(transaction, { kind, seats, clock, rated });
      for (const { id } of seats) await saveSeek(sql, { ...seek, userId: id }, expiresAt, game.id);
      return game.id;
    });
  }

  cancel(user: User, kind: string): Promise<void> {
    return this.database.write(async (transaction) => {
      await transaction.lock('seeks');
      await deleteSeek(transaction.sql, user.id, kind);
    });
  }
}
