import { resumeClock } from '../engine/clock.ts';
import type { Database } from '../store/database.ts';
import {
  deleteOwedResignation,
  misjudgedClocks,
  owedResignations,
} from '../store/missing-kinds.ts';
import { seatsOnTheClock } from './game.ts';
import type { Kinds } from './kinds.ts';
import type { Ledger } from './ledger.ts';
import { ifPlayable, type Referee, unlessDeleted } from './referee.ts';
import type { Uptime } from './uptime.ts';

/** A kind may have thousands of games, which must not make one long transaction. */
const GAMES_AT_ONCE = 64;

/** Keeps the games of a removed kind as they were, and takes them up again when it returns. */
export class MissingKinds {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly uptime: Uptime,
  ) {}

  async sweep(): Promise<void> {
    const { sql } = this.database;
    const hosted = this.kinds.all.map(({ id }) => id);
    const playTime = this.uptime.playTime();
    const games = await misjudgedClocks(sql, hosted);
    const correct = ({ id, kind }: { id: string; kind: string }): Promise<unknown> =>
      unlessDeleted(hosted.includes(kind) ? this.resume(id) : this.referee.pause(id, playTime));
    while (games.length > 0) await Promise.all(games.splice(0, GAMES_AT_ONCE).map(correct));

    for (const { gameId, playerId } of await owedResignations(sql, hosted)) {
      await ifPlayable(this.resign(gameId, playerId));
    }
  }

  private resume(id: string): Promise<void> {
    return this.ledger.updateRecord(id, async (record) => {
      const { clock, seats, awaiting } = record;
      if (!clock?.paused) return;
      const running = clock.call ? [] : seatsOnTheClock(seats, awaiting);
      const resumed = resumeClock(clock, this.uptime.playTime(), running);
      await this.ledger.commitRecord(record, { clock: resumed });
    });
  }

  private async resign(gameId: string, playerId: string): Promise<void> {
    const player = { id: playerId, username: null, bot: false };
    await this.ledger.update(gameId, (game) => this.referee.resign(game, player));
    await this.database.write(({ sql }) => deleteOwedResignation(sql, gameId, playerId));
  }
}
