import { setImmediate } from 'node:timers/promises';
import type { Accounts } from '../accounts/accounts.ts';
import { scoringOf } from '../ranking/scoring.ts';
import type {
  Game as Listing,
  GameFilter,
  GamePage,
  Pov,
  Summary,
  Tail,
  Update,
} from '../protocol/game.ts';
import { refused } from '../protocol/problem.ts';
import type { Database } from '../store/database.ts';
import { listGames, unfinishedGameIds } from '../store/game-lists.ts';
import type { Player } from '../store/game-record.ts';
import type { WaitOptions } from '../store/notices.ts';
import { describe, describePov, type Game, viewerOf } from './game.ts';
import type { Kinds } from './kinds.ts';
import type { Ledger } from './ledger.ts';
import type { Presence } from './presence.ts';
import { type Referee, unlessDeleted } from './referee.ts';
import { whenUnplayable } from './unplayable.ts';
import type { Uptime } from './uptime.ts';

/** The most events, or the most turns' worth of views, that are made at a stretch. */
export const PAGE_SIZE = 1000;

export interface UpdateQuery {
  after: number;
  summary?: boolean;
}

/** Looking at games. Whatever leaves here is what the given player may know. */
export class Games {
  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly accounts: Accounts,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly uptime: Uptime,
    private readonly presence: Presence,
  ) {}

  /** The whole game, secrets too. To have it opened is how a player comes to a tournament game. */
  async open(id: string, player: Player): Promise<Game> {
    return this.enter(await this.ledger.read(id), player);
  }

  async pov(id: string, player: Player): Promise<Pov> {
    return this.povOf(await this.ledger.read(id), player);
  }

  async povOf(found: Game, player: Player): Promise<Pov> {
    const game = await this.enter(found, player);
    await prepareView(game, player);
    return describePov(game, player, this.uptime.playTime());
  }

  async update(id: string, player: Player, query: UpdateQuery): Promise<Update> {
    const game = await this.open(id, player);
    checkCursor(game, player, query.after);
    return this.updateOf(game, player, query);
  }

  /** One page. If it is full, more may follow its cursor. */
  updateOf(game: Game, player: Player, { after, summary }: UpdateQuery): Update {
    const { record, history } = game;
    const seat = viewerOf(record, player);
    const tail = history.tail(seat, after, Math.min(after + PAGE_SIZE, history.cursor(seat)));
    return summary ? { ...tail, summary: this.summaryOf(game, player) } : tail;
  }

  summaryOf({ kind, record, state }: Game, player: Player): Summary {
    return {
      game: describe(record, kind, this.uptime.playTime()),
      seat: viewerOf(record, player),
      present: this.presence.seatsPresent(record),
      scoring: scoringOf(kind, record, state),
    };
  }

  /** Holds on until there are events or, if it was asked for, the summary has changed. */
  async poll(
    id: string,
    player: Player,
    query: UpdateQuery,
    waitOptions: WaitOptions,
  ): Promise<Update> {
    const look = (): Promise<Update> => this.update(id, player, query);
    const first = await look();
    if (first.events.length > 0 || waitOptions.seconds === 0) return first;

    const leave = await this.attend(id, player);
    const gist = ({ summary }: Update): string =>
      JSON.stringify([summary?.present, { ...summary?.game, clock: null }]);
    const isNew = (update: Update): boolean =>
      update.events.length > 0 || (query.summary === true && gist(update) !== gist(first));
    return this.database.notices.waitFor(['game', id], waitOptions, look, isNew).finally(leave);
  }

  /** Shows a seated player as present until the returned function is called. */
  async attend(id: string, player: Player): Promise<() => void> {
    const seat = viewerOf((await this.ledger.read(id)).record, player);
    return seat === null ? () => undefined : this.presence.hold(id, seat);
  }

  async list(viewer: Player, filter: GameFilter): Promise<GamePage> {
    const { user, kind, status, limit = 50, before } = filter;
    const { records, next } = await listGames(this.database.sql, {
      viewerId: viewer.id,
      playerId: user === undefined ? undefined : (await this.accounts.named(user)).id,
      kind,
      status,
      limit,
      before: before === undefined ? undefined : Number(before),
    });
    const games = records.map((record) =>
      describe(record, this.kinds.find(record.kind), this.uptime.playTime()),
    );
    return { games, next: next === null ? null : String(next) };
  }

  /** The ids of the games that await the player, oldest first. */
  awaiting(player: Player, kind?: string): Promise<string[]> {
    return this.unfinished(player, kind, true);
  }

  unfinished(player: Player, kind?: string, awaited = false): Promise<string[]> {
    const kinds = kind ? [kind] : this.kinds.all.map(({ id }) => id);
    return unfinishedGameIds(this.database.sql, player.id, { kinds, awaited });
  }

  /** The pages of an update, from its first to the game's last event. */
  async *pagesFrom(first: Update, id: string, player: Player): AsyncGenerator<Update> {
    const summary = first.summary !== undefined;
    let page = first;
    yield page;
    while (page.events.length === PAGE_SIZE) {
      yield (page = await this.update(id, player, { after: page.cursor, summary }));
    }
  }

  /** Every game of a user, newest first, each as pages of the events that they may see. */
  async *archive(user: Player & { username: string }): AsyncGenerator<Iterable<Tail>> {
    let before: string | null | undefined;
    while (before !== null) {
      const page = await this.list(user, { user: user.username, before });
      for (const listing of page.games) {
        const pages = await unlessDeleted(this.pagesOf(listing, user));
        if (pages) yield pages;
      }
      before = page.next;
    }
  }

  private async enter(game: Game, player: Player): Promise<Game> {
    const { id, clock, absent } = game.record;
    const seat = clock?.call ? viewerOf(game.record, player) : null;
    if (seat === null || !absent.includes(seat)) return game;
    await this.ledger.update(id, (current) => this.referee.admit(current, player));
    return this.ledger.read(id);
  }

  /** Without its rules nobody can tell which events are secret, so such a game comes with none. */
  private pagesOf(listing: Listing, player: Player): Promise<Iterable<Tail>> {
    const reading = this.ledger.read(listing.id).then(async (game): Promise<Iterable<Tail>> => {
      await prepareView(game, player);
      // If the rules fail, they must do so before the first page has gone.
      describePov(game, player, this.uptime.playTime());
      return this.archived(game, player);
    });
    const seat = listing.seats.findIndex((seated) => seated?.username === player.username);
    const bare = { ...listing, seat, view: {}, events: [], cursor: 0 };
    return whenUnplayable(reading, () => [bare]);
  }

  /** The last page has the game itself too. */
  private *archived(game: Game, player: Player): Generator<Tail | (Pov & Tail)> {
    let page = this.updateOf(game, player, { after: 0 });
    while (page.cursor < game.history.cursor(viewerOf(game.record, player))) {
      yield page;
      page = this.updateOf(game, player, { after: page.cursor });
    }
    yield { ...describePov(game, player, this.uptime.playTime()), ...page };
  }
}

/** The first view of a long game is folded a page at a time, with other work let in between. */
async function prepareView({ rules, record, history }: Game, player: Player): Promise<void> {
  if (!rules.audience) return;
  while (!history.foldSome(viewerOf(record, player), PAGE_SIZE)) await setImmediate();
}

export function checkCursor({ record, history }: Game, player: Player, after: number): void {
  const last = history.cursor(viewerOf(record, player));
  if (after <= last) return;
  throw refused('cursor-past-end', `after is ${after}, but the last event is number ${last}`);
}
