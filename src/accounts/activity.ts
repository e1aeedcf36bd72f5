import type { Time } from '../play/time.ts';
import type { UserActivity } from '../protocol/activity.ts';
import {
  deleteLapsedNodes,
  findActivity,
  renewNode,
  savePrograms,
  saveSeen,
} from '../store/activity.ts';
import type { Database } from '../store/database.ts';
import { makeId } from '../store/ids.ts';
import { Programs } from './programs.ts';

/** In place of a kind: the program waits for turns of every kind. */
export const EVERY_KIND = '*';
/** In place of a kind: the request does not tell. */
const UNSAID = '';
const STORE_SEEN_EVERY_MS = 30_000;
const RENEW_EVERY_MS = 5000;
const LEASE_MS = 15_000;
/** After a restart everyone connects at once, and moves must not wait for one long write. */
const MOST_USERS_A_SWEEP = 250;

interface Caller {
  id: string;
  program?: boolean;
}

interface Sighting {
  /** What the user's programs have said that they play. */
  said: string[];
  seenAt: number;
}

/**
 * When users were last seen, and whose programs are connected. A request only touches memory. Each
 * node stores what has changed in one write a second, under a lease that ends if the node dies.
 */
export class Activity {
  private readonly node = makeId();
  private readonly programs: Programs;
  /** When each user was last put in `unsavedSeen`, by the steady clock, oldest first. */
  private readonly noted = new Map<string, number>();
  private readonly unsavedSeen = new Set<string>();
  private readonly unsavedPrograms = new Set<string>();
  private renewedAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly playTime: () => number,
  ) {
    this.programs = new Programs(time.steady, (userId) => {
      this.unsavedPrograms.add(userId);
      this.see(userId);
    });
  }

  /** The user has just made a request. */
  note({ id, program }: Caller): void {
    this.see(id);
    if (program) this.programs.touch(id, UNSAID);
  }

  /** Counts a program as connected until the returned function is called. */
  hold({ id, program }: Caller, kind = UNSAID): () => void {
    return program ? this.programs.hold(id, kind) : () => this.see(id);
  }

  /** By id, for those that exist. It is for the caller to decide who may know `lastSeen`. */
  async of(userIds: readonly string[]): Promise<Map<string, Required<UserActivity>>> {
    const found = await this.find(userIds);
    return new Map([...found].map(([id, { said, seenAt }]) => [id, describe(said, seenAt)]));
  }

  /** Those whose program waits for turns of this kind. One that only follows a game would find no other. */
  async waitingAmong(userIds: readonly string[], kind: string): Promise<string[]> {
    return [...(await this.find(userIds))]
      .filter(([, { said }]) => said.includes(kind) || said.includes(EVERY_KIND))
      .map(([id]) => id);
  }

  async isWaiting(userId: string, kind: string): Promise<boolean> {
    return (await this.waitingAmong([userId], kind)).length > 0;
  }

  async sweep(): Promise<void> {
    const now = this.time.steady();
    this.programs.dropSilent();
    for (const [id, at] of this.noted) {
      if (now - at < STORE_SEEN_EVERY_MS) break;
      this.noted.delete(id);
    }
    const isDue = !this.programs.isEmpty && now - this.renewedAt >= RENEW_EVERY_MS;
    if (isDue || this.hasUnsaved()) await this.save(LEASE_MS, MOST_USERS_A_SWEEP);
  }

  /** For a server that is stopping: gives up its lease. */
  async stop(): Promise<void> {
    if (!this.programs.isEmpty || this.hasUnsaved()) await this.save(0, Infinity);
  }

  private async find(userIds: readonly string[]): Promise<Map<string, Sighting>> {
    const [now, playTime] = [this.time.now(), this.playTime()];
    const unsaved = new Set(userIds.filter((id) => this.unsavedSeen.has(id)));
    const found = new Map<string, Sighting>();
    for (const row of await findActivity(this.database.sql, userIds)) {
      const { id, seen_at, renewed_at, expires_at } = row;
      const user = found.get(id) ?? { said: this.programs.kindsOf(id), seenAt: 0 };
      const isElsewhere = row.node_id !== this.node && (expires_at ?? 0) > playTime;
      if (isElsewhere) user.said.push(...(row.kinds ?? []));
      const isHere = user.said.length > 0 || unsaved.has(id);
      user.seenAt = isHere ? now : Math.max(user.seenAt, seen_at ?? 0, renewed_at ?? 0);
      found.set(id, user);
    }
    return found;
  }

  private see(userId: string): void {
    if (this.noted.has(userId)) return;
    this.noted.set(userId, this.time.steady());
    this.unsavedSeen.add(userId);
  }

  private hasUnsaved(): boolean {
    return this.unsavedSeen.size + this.unsavedPrograms.size > 0;
  }

  private async save(leaseMs: number, mostUsers: number): Promise<void> {
    const seen = [...this.unsavedSeen].slice(0, mostUsers);
    const changed = [...this.unsavedPrograms].slice(0, mostUsers);
    const programs = changed.map((userId) => ({ userId, kinds: this.programs.kindsOf(userId) }));
    // Whoever changes again during the write must be saved again.
    for (const id of changed) this.unsavedPrograms.delete(id);
    try {
      const hadLease = await this.database.write(async (transaction) => {
        const { sql } = transaction;
        const [now, playTime] = [this.time.now(), this.playTime()];
        // Two nodes that updated the same users in different orders would deadlock.
        await transaction.lock('activity');
        await saveSeen(sql, seen, now);
        await deleteLapsedNodes(sql, playTime);
        const lease = { id: this.node, expires_at: playTime + leaseMs, renewed_at: now };
        const wasRenewed = await renewNode(sql, lease);
        await savePrograms(sql, this.node, programs);
        return wasRenewed;
      });
      if (!hadLease) for (const id of this.programs.userIds()) this.unsavedPrograms.add(id);
    } catch (error) {
      for (const id of changed) this.unsavedPrograms.add(id);
      throw error;
    }
    for (const id of seen) this.unsavedSeen.delete(id);
    this.renewedAt = this.time.steady();
  }
}

export function mayPlay({ connected, kinds }: UserActivity, kind: string): boolean {
  return connected && (kinds.length === 0 || kinds.includes(kind));
}

function describe(said: string[], seenAt: number): Required<UserActivity> {
  const named = said.includes(EVERY_KIND) ? [] : said.filter((kind) => kind !== UNSAID);
  return {
    connected: said.length > 0,
    kinds: [...new Set(named)].sort(),
    lastSeen: seenAt === 0 ? null : new Date(seenAt).toISOString(),
  };
}
