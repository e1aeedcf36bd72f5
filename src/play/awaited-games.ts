import { boundedCache } from '../store/bounded-cache.ts';
import type { Player } from '../store/game-record.ts';
import { ANY_KEY, type Notices } from '../store/notices.ts';
import type { Games } from './games.ts';

/** Games by id, each with the revision at which to read it. `Infinity` asks the database. */
export type Revisions = Map<string, number>;

interface Book {
  listed: Promise<void>;
  entries: Map<string, { revision?: number; isAwaited: boolean }>;
}

const MOST_PLAYERS = 10_000;
const LONGEST_KEPT_MS = 60_000;

/** Which games await the players who keep asking. One query lists them, and news keeps that true. */
export class AwaitedGames {
  /** For each player, a book for each kind that they ask about. */
  private readonly shelves = boundedCache<Map<string | undefined, Book>>(MOST_PLAYERS, {
    ttl: LONGEST_KEPT_MS,
  });

  constructor(
    notices: Notices,
    private readonly games: Games,
  ) {
    notices.listen('news', ANY_KEY, (notice) => {
      if (notice?.topic !== 'news') {
        this.shelves.clear();
        return;
      }
      const { revision, news } = notice;
      for (const { entries } of this.shelves.peek(notice.key)?.values() ?? []) {
        // Another node's notice can overtake this node's own.
        if ((entries.get(news.gameId)?.revision ?? 0) > (revision ?? Infinity)) continue;
        if (news.about === 'ended' || news.about === 'deleted') entries.delete(news.gameId);
        else entries.set(news.gameId, { revision, isAwaited: news.yourTurn });
      }
    });
  }

  /** As far as this node has heard. News names no kind, so games of another may be among them. */
  async of(player: Player, kind: string | undefined): Promise<Revisions> {
    const { listed, entries } = this.shelves.get(player.id)?.get(kind) ?? this.open(player, kind);
    await listed;
    const awaited: Revisions = new Map();
    for (const [id, { revision = Infinity, isAwaited }] of entries) {
      if (isAwaited) awaited.set(id, revision);
    }
    return awaited;
  }

  /** The next answer then comes from the database, oldest game first. */
  forget(player: Player, kind: string | undefined): void {
    this.shelves.get(player.id)?.delete(kind);
  }

  private open(player: Player, kind: string | undefined): Book {
    const entries: Book['entries'] = new Map();
    const listed = this.games.awaiting(player, kind).then((ids) => {
      // With no revision, since the query may have seen a change whose notice is still on its way.
      for (const id of ids) entries.set(id, { isAwaited: true });
    });
    listed.catch(() => this.forget(player, kind));
    const book = { listed, entries };
    const shelf = this.shelves.get(player.id);
    if (shelf) shelf.set(kind, book);
    else this.shelves.set(player.id, new Map([[kind, book]]));
    return book;
  }
}
