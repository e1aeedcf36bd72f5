import { boundedCache } from '../store/bounded-cache.ts';
import { findHolders } from '../store/credentials.ts';
import type { Database } from '../store/database.ts';
import { ANY_KEY, type Notice } from '../store/notices.ts';

type Holder = Awaited<ReturnType<typeof findHolders>>[number];

const MOST_LOGINS = 20_000;
/** For a change that nobody announces, such as one made in the database by hand. */
const LONGEST_KEPT_MS = 60_000;

/** Who holds each secret that is in use. A notice about a user drops all of theirs, on every node. */
export class LoginCache {
  /** By user, the hashes of their cached secrets: deleting a class sends thousands of notices. */
  private readonly hashes = new Map<string, Set<string>>();
  private readonly holders = boundedCache<Holder>(MOST_LOGINS, {
    ttl: LONGEST_KEPT_MS,
    dispose: ({ id }, secretHash) => {
      const own = this.hashes.get(id);
      if (own?.delete(secretHash) && own.size === 0) this.hashes.delete(id);
    },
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
      this.hashes.set(holder.id, (this.hashes.get(holder.id) ?? new Set<string>()).add(secretHash));
    }
    return holder;
  }

  /** Whether no notice has put the session or token in doubt since it was looked up. */
  has(userId: string, credentialId: string): boolean {
    const own = [...(this.hashes.get(userId) ?? [])];
    return own.some((secretHash) => this.holders.peek(secretHash)?.credentialId === credentialId);
  }

  private drop(notice: Notice | null): void {
    this.drops += 1;
    if (!notice) this.holders.clear();
    else for (const hash of this.hashes.get(notice.key) ?? []) this.holders.delete(hash);
  }
}
