import type { Database } from '../store/database.ts';
import { makeId } from '../store/ids.ts';
import { ANY_KEY } from '../store/notices.ts';
import { findPlayTime, savePlayTime } from '../store/uptime.ts';
import type { Stopwatch, Time } from './time.ts';

/** Longer than a page takes to give up on a silent node and send its move to another. */
const GIVE_UP_AFTER_MS = 5000;

/**
 * Game clocks run on play time, which passes only while a move could be taken: not while the server
 * is down, paused or waiting for its database, nor while another node has just fallen silent. It is
 * counted and never read from the date, so it does not matter how any host's clock is set.
 */
export class Uptime {
  readonly now: () => number;
  readonly beatEveryMs: number;
  private readonly node = makeId();
  /** When each of the other nodes was last heard, by the steady clock. */
  private readonly peers = new Map<string, number>();
  private stopwatch: Stopwatch | null = null;
  private isStopped = false;
  private lastBeat: { at: number; hasFailed: boolean };

  private constructor(
    private readonly database: Database,
    private readonly time: Time,
    /** The play time at which the stopwatch would have read 0. */
    private origin: number,
  ) {
    this.now = time.now;
    this.beatEveryMs = database.driver.shared ? 250 : 1000;
    this.lastBeat = { at: time.steady(), hasFailed: false };
  }

  /** For a command, which is not a server: its play time stands where the last beat left it. */
  static async observe(database: Database, time: Time): Promise<Uptime> {
    return new Uptime(database, time, await findPlayTime(database.sql));
  }

  static async start(database: Database, time: Time): Promise<Uptime> {
    const uptime = await Uptime.observe(database, time);
    uptime.stopwatch = time.stopwatch(() => uptime.isHeld());
    database.notices.listen('beat', ANY_KEY, (notice) => {
      if (notice?.topic !== 'beat' || notice.key === uptime.node) return;
      // A beat is late and never early, so the node that is furthest on is the one to follow.
      uptime.origin += Math.max(0, notice.playTime - uptime.playTime());
      if (notice.isLast) uptime.peers.delete(notice.key);
      else uptime.peers.set(notice.key, time.steady());
    });
    return uptime;
  }

  playTime(): number {
    return this.origin + Math.floor(this.stopwatch?.read() ?? 0);
  }

  /** False once this server has been unable to write to its database for a while. */
  isBeating(): boolean {
    return this.time.steady() - this.lastBeat.at <= GIVE_UP_AFTER_MS;
  }

  /** Stores the play time, and tells it to the other nodes. */
  async beat(): Promise<void> {
    try {
      await this.database.writeApart(async (transaction) => {
        const playTime = this.playTime();
        transaction.announce({ topic: 'beat', key: this.node, playTime, isLast: this.isStopped });
        await savePlayTime(transaction.sql, playTime);
      });
      this.lastBeat = { at: this.time.steady(), hasFailed: false };
    } catch (error) {
      this.lastBeat.hasFailed = true;
      throw error;
    }
  }

  /** For a server that takes no more moves. The other nodes need not wait for it. */
  stop(): Promise<void> {
    this.isStopped = true;
    this.stopwatch?.stop();
    return this.beat();
  }

  private isHeld(): boolean {
    return this.lastBeat.hasFailed || this.database.isStuck() || this.awaitsPeer();
  }

  private awaitsPeer(): boolean {
    for (const [node, heardAt] of this.peers) {
      const silence = this.time.steady() - heardAt;
      if (silence > GIVE_UP_AFTER_MS) this.peers.delete(node);
      else if (silence > 2 * this.beatEveryMs) return true;
    }
    return false;
  }
}
