import { LRUCache } from 'lru-cache';
import { findHolders } from '../store/credentials.ts';
import type { Database } from '../store/database.ts';
import { ANY_KEY, type Notice } from '../store/notices.ts';

type Holder = Awaited<ReturnType<typeof findHolders>>[number];

const MOST_LOGINS = 20_000;
/** For a change that nobody announces, such as one made in the database by hand. */
const LONGEST_KEPT_MS = 60_000;

/** Who holds each secret that is in use. A notice about a user drops all of theirs, on every node. */
export class LoginCache {
  private readonly credentialIds = new Set<string>();
  private readonly holders = new LRUCache<string, Holder>({
    max: MOST_LOGINS,
    ttl: LONGEST_KEPT_MS,
    dispose: ({ credentialId }) => this.credentialIds.delete(credentialId),
  });
  private drops = 0;

  constructor(private readonly database: Database) {
    for (const topic of ['credentials', 'user'] as const) {
      database.notices.listen(topic, ANY_KEY, (notice) => this.drop(notice));
    }
  }

  async holderOf(secretHash: string): Promise<Holder | undefined> {
    const { driver, sql } = this.database;
    const cached = driver.isListening() ? this.holders.get(secretHash) : undefined;
    if (cached) return cached;

    const { drops } = this;
    const [holder] = await findHolders(sql, secretHash);
    // A revocation that was announced meanwhile may have come after the row was read.
    if (holder && drops === this.drops) {
      this.holders.set(secretHash, holder);
      this.credentialIds.add(holder.credentialId);
    }
    return holder;
  }

  /** Whether no notice has put the session or token in doubt since it was looked up. */
  has(credentialId: string): boolean {
    return this.credentialIds.has(credentialId);
  }

  private drop(notice: Notice | null): void {
    this.drops += 1;
    for (const [secretHash, { id }] of [...this.holders]) {
      if (!notice || id === notice.key) this.holders.delete(secretHash);
    }
  }
}
