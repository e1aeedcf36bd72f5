import type { Database } from '../store/database.ts';
import { type Beat, findLastBeat, saveBeat } from '../store/uptime.ts';

export const BEAT_EVERY_MS = 1000;
/** A longer gap between beats means that no server could take a move. */
const LONGEST_GAP_MS = 5000;

/**
 * Clocks run on play time: the wall clock less all the time during which no server was up. So a
 * restart gives every player their time back without touching a single game.
 */
export class Uptime {
  private constructor(
    private readonly database: Database,
    readonly now: () => number,
    private last: Beat,
  ) {}

  static async start(database: Database, now: () => number): Promise<Uptime> {
    // On a shared database, a beat that is only just due shows that another node is up.
    const longestGap = database.driver.shared ? 1.5 * BEAT_EVERY_MS : 0;
    return new Uptime(database, now, await beat(database, now, longestGap));
  }

  /** For a command, which is not a server and so must not count as one being up. */
  static async observe(database: Database, now: () => number): Promise<Uptime> {
    const last = (await findLastBeat(database.sql)) ?? { at: now(), downtime: 0 };
    return new Uptime(database, now, last);
  }

  playTime(): number {
    return (this.isBeating() ? this.now() : this.last.at) - this.last.downtime;
  }

  /** False while this server cannot write to its database. */
  isBeating(): boolean {
    return this.now() - this.last.at <= LONGEST_GAP_MS;
  }

  async beat(): Promise<void> {
    this.last = await beat(this.database, this.now, LONGEST_GAP_MS);
  }
}

function beat(database: Database, now: () => number, longestGap: number): Promise<Beat> {
  return database.write(async (transaction) => {
    await transaction.lock('uptime');
    const last = (await findLastBeat(transaction.sql)) ?? { at: now(), downtime: 0 };
    const at = Math.max(now(), last.at);
    const gap = at - last.at;
    const next = { at, downtime: last.downtime + (gap > longestGap ? gap : 0) };
    await saveBeat(transaction.sql, next);
    return next;
  });
}
