import { namesIn } from '../play/game.ts';
import type { Kinds } from '../play/kinds.ts';
import type { Ledger } from '../play/ledger.ts';
import { whenUnplayable } from '../play/unplayable.ts';
import { refused } from '../protocol/problem.ts';
import { unsettle } from '../ranking/settle.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { deleteTournament } from '../store/tournaments.ts';
import type { User } from '../store/users.ts';
import { hasScore, voidScore } from '../store/voiding.ts';
import { lockTournament, publish, strikeOutGame } from '../tournaments/change.ts';
import type { Director } from '../tournaments/director.ts';
import { checkUnfinished } from '../tournaments/tournaments.ts';
import type { AdminLog } from './log.ts';

export interface ModerationServices {
  database: Database;
  kinds: Kinds;
  ledger: Ledger;
  director: Director;
}

/** What an admin is shown of a game before voiding it. */
export interface GameBrief {
  id: string;
  title: string;
  isEnded: boolean;
  rated: boolean;
  inTournament: boolean;
  /** In turns. */
  score: number | null;
}

/** What an admin does to games and tournaments. */
export class Moderation {
  constructor(
    private readonly services: ModerationServices,
    private readonly log: AdminLog,
  ) {}

  brief(id: string): Promise<GameBrief> {
    const { database, ledger } = this.services;
    return ledger.updateRecord(id, async (record) => {
      checkVoidable(record);
      return {
        id,
        title: this.titleOf(record),
        isEnded: record.result !== null,
        rated: record.rated,
        inTournament: record.tournamentId !== null,
        score: (await hasScore(database.sql, id)) ? record.turns : null,
      };
    });
  }

  /** The game is erased and not ended, since an ending would reveal its secrets. */
  voidGame(by: User, id: string): Promise<void> {
    const { ledger } = this.services;
    const erase = (
      record: GameRecord,
      undo?: (transaction: Transaction) => Promise<void>,
    ): Promise<void> => {
      checkVoidable(record);
      return ledger.erase(record, async (transaction) => {
        await undo?.(transaction);
        await strikeOutGame(transaction, record);
        await this.log.add(transaction, {
          by,
          act: 'void-game',
          subject: this.titleOf(record),
          detail: id,
        });
      });
    };
    const voiding = ledger.update(id, ({ kind, record, state }) =>
      erase(record, (transaction) => unsettle(transaction, kind, record, state)),
    );
    return whenUnplayable(voiding, (refusal) =>
      ledger.updateRecord(id, (record) => {
        // Only its rules can tell whose record it is on.
        if (record.result && record.result.reason !== 'aborted') throw refusal;
        return erase(record);
      }),
    );
  }

  /** The game and its result stand. */
  voidScore(by: User, id: string): Promise<void> {
    const { database, ledger } = this.services;
    return ledger.update(id, async (game) => {
      if (!(await hasScore(database.sql, id))) throw refused('no-score', 'This game has no score');
      const also = async (transaction: Transaction): Promise<void> => {
        await voidScore(transaction.sql, id);
        const subject = this.titleOf(game.record);
        await this.log.add(transaction, { by, act: 'void-score', subject, detail: id });
      };
      await ledger.commit(game, { fields: { scoreVoided: true }, also });
    });
  }

  async cancelAnyTournament(by: User, id: string): Promise<void> {
    await this.services.database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      checkUnfinished(tournament);
      await publish(transaction, tournament, { status: 'cancelled' });
      await this.log.add(transaction, {
        by,
        act: 'cancel-tournament',
        subject: tournament.name,
        detail: id,
      });
    });
    await this.services.director.advance(id);
  }

  /** Its games in progress are aborted first. The players keep those that they finished. */
  async deleteTournament(by: User, id: string): Promise<void> {
    const { database, director } = this.services;
    await database.write(async (transaction) => {
      const tournament = await lockTournament(transaction, id);
      if (tournament.status !== 'ended')
        await publish(transaction, tournament, { status: 'cancelled' });
    });
    await director.advance(id);
    await database.write(async (transaction) => {
      const { name } = await lockTournament(transaction, id);
      await deleteTournament(transaction.sql, id);
      transaction.announce({ topic: 'tournament', key: id });
      await this.log.add(transaction, { by, act: 'delete-tournament', subject: name, detail: id });
    });
  }

  private titleOf(record: GameRecord): string {
    const names = namesIn(record).filter((_, seat) => record.seats[seat]);
    return `${this.services.kinds.find(record.kind)?.title ?? record.kind}: ${names.join(' v ')}`;
  }
}

function checkVoidable({ attemptId }: GameRecord): void {
  if (!attemptId) return;
  const detail = 'A game of an assignment cannot be voided. Its teacher can grant another attempt.';
  throw refused('attempt-game', detail);
}
