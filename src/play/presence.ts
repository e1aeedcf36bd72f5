import { isComputer } from '../accounts/usernames.ts';
import type { Seat } from '../engine/rules.ts';
import type { Database } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { ANY_KEY } from '../store/notices.ts';

const LEASE_MS = 45_000;
const RENEW_AFTER_MS = 20_000;
/** Bridges a reload, and the gap between two long polls. */
const LINGER_MS = 3000;

interface Place {
  gameId: string;
  seat: Seat;
}

/**
 * Which players are following their games. Each node takes short leases for its own followers and
 * announces them to all, so the followers of a node that dies simply fade away.
 */
export class Presence {
  private readonly leases = new Map<string, Place & { until: number }>();
  private readonly held = new Map<string, Place & { followers: number; announcedAt: number }>();

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {
    database.notices.listen('presence', ANY_KEY, (notice) => {
      if (notice?.topic !== 'presence') return;
      const lease = { gameId: notice.key, seat: notice.seat, until: now() + notice.lastsMs };
      const arrived = !this.leases.has(keyOf(lease));
      this.leases.set(keyOf(lease), lease);
      if (arrived) this.wakeFollowers(lease);
    });
  }

  seatsPresent({ id, seats }: GameRecord): Seat[] {
    return seats.flatMap((player, seat) =>
      player && (isComputer(player) || this.leases.has(keyOf({ gameId: id, seat }))) ? [seat] : [],
    );
  }

  /** Counts the player as present until the returned function is called. */
  hold(gameId: string, seat: Seat): () => void {
    const key = keyOf({ gameId, seat });
    const hold = this.held.get(key) ?? { gameId, seat, followers: 0, announcedAt: this.now() };
    this.held.set(key, hold);
    if (++hold.followers === 1) this.announce(hold, LEASE_MS);
    return () => {
      if (--hold.followers > 0) return;
      this.held.delete(key);
      this.announce(hold, LINGER_MS);
    };
  }

  /** Renews this node's leases, and lets go of those that have run out. */
  sweep(): void {
    const now = this.now();
    for (const [key, hold] of this.held) {
      // A lease about to end means that the same player has just left another node.
      const ending = (this.leases.get(key)?.until ?? 0) <= now + LINGER_MS;
      if (!ending && now - hold.announcedAt < RENEW_AFTER_MS) continue;
      hold.announcedAt = now;
      this.announce(hold, LEASE_MS);
    }
    for (const [key, lease] of this.leases) {
      if (lease.until > now || this.held.has(key)) continue;
      this.leases.delete(key);
      this.wakeFollowers(lease);
    }
  }

  private announce({ gameId, seat }: Place, lastsMs: number): void {
    this.database.announce({ topic: 'presence', key: gameId, seat, lastsMs });
  }

  private wakeFollowers({ gameId }: Place): void {
    this.database.notices.deliver({ topic: 'game', key: gameId });
  }
}

function keyOf({ gameId, seat }: Place): string {
  return `${gameId} ${seat}`;
}
