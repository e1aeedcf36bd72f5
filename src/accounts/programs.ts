/** Bridges the gap between a program's requests, in which it may be thinking. */
const LINGER_MS = 10_000;

/** A user's connections that say the same about what they play. */
interface Link {
  userId: string;
  kind: string;
  holds: number;
  usedAt: number;
}

/** The programs that are connected to this node. One that holds its connection costs no work. */
export class Programs {
  /** By user, then by kind. */
  private readonly links = new Map<string, Map<string, Link>>();
  private readonly lingering = new Set<Link>();

  constructor(
    private readonly steady: () => number,
    /** Told when `kindsOf` the user has changed. */
    private readonly changed: (userId: string) => void,
  ) {}

  get isEmpty(): boolean {
    return this.links.size === 0;
  }

  userIds(): string[] {
    return [...this.links.keys()];
  }

  kindsOf(userId: string): string[] {
    return [...(this.links.get(userId)?.keys() ?? [])];
  }

  touch(userId: string, kind: string): void {
    this.linger(this.linkOf(userId, kind));
  }

  /** Returns the function that lets go. */
  hold(userId: string, kind: string): () => void {
    const link = this.linkOf(userId, kind);
    link.holds += 1;
    return () => {
      link.holds -= 1;
      this.linger(link);
    };
  }

  dropSilent(): void {
    const now = this.steady();
    for (const link of this.lingering) {
      if (link.holds === 0 && now - link.usedAt < LINGER_MS) continue;
      this.lingering.delete(link);
      if (link.holds > 0) continue;
      const own = this.links.get(link.userId);
      own?.delete(link.kind);
      if (own?.size === 0) this.links.delete(link.userId);
      this.changed(link.userId);
    }
  }

  private linger(link: Link): void {
    link.usedAt = this.steady();
    this.lingering.add(link);
  }

  private linkOf(userId: string, kind: string): Link {
    const own = this.links.get(userId) ?? new Map<string, Link>();
    const known = own.get(kind);
    if (known) return known;
    const link = { userId, kind, holds: 0, usedAt: 0 };
    this.links.set(userId, own.set(kind, link));
    this.changed(userId);
    return link;
  }
}
