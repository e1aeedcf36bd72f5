import type { Accounts } from '../accounts/accounts.ts';
import type { KindName } from '../games/kinds.ts';
import type { GameFilter, GamePage, Pov, Tail, Update } from '../shapes/game.ts';
import { refused } from '../shapes/problem.ts';
import type { Database } from '../store/database.ts';
import { listGames, unfinishedGameIds } from '../store/game-lists.ts';
import type { Player } from '../store/game-record.ts';
import type { Patience } from '../store/notices.ts';
import { describe, describePov, type Game, viewerOf } from './game.ts';
import type { Ledger } from './ledger.ts';
import type { Presence } from './presence.ts';
import { unlessDeleted } from './referee.ts';
import type { Uptime } from './uptime.ts';

export interface UpdateQuery {
  after: number;
  summary?: boolean;
}

/** Looking at games. Whatever leaves here is what the given player may know. */
export class Games {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly ledger: Ledger,
    private readonly uptime: Uptime,
    private readonly presence: Presence,
  ) {}

  async pov(id: string, player: Player): Promise<Pov> {
    return describePov(await this.ledger.read(id), player, this.uptime.playTime());
  }

  async update(id: string, player: Player, query: UpdateQuery): Promise<Update> {
    const game = await this.ledger.read(id);
    checkCursor(game, player, query.after);
    return this.updateOf(game, player, query);
  }

  updateOf({ record, history }: Game, player: Player, { after, summary }: UpdateQuery): Update {
    const seat = viewerOf(record, player);
    const tail = history.tail(seat, after);
    if (!summary) return tail;
    const game = describe(record, this.uptime.playTime());
    return { ...tail, summary: { game, seat, present: this.presence.seatsPresent(record) } };
  }

  /** Holds on until there are events or, if it was asked for, the summary has changed. */
  async poll(id: string, player: Player, query: UpdateQuery, patience: Patience): Promise<Update> {
    const look = (): Promise<Update> => this.update(id, player, query);
    const first = await look();
    if (first.events.length > 0 || patience.seconds === 0) return first;

    const leave = await this.attend(id, player);
    const gist = ({ summary }: Update): string =>
      JSON.stringify([summary?.present, { ...summary?.game, clock: null }]);
    const isNew = (update: Update): boolean =>
      update.events.length > 0 || (query.summary === true && gist(update) !== gist(first));
    return this.database.notices.waitFor(['game', id], patience, look, isNew).finally(leave);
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
    const games = records.map((record) => describe(record, this.uptime.playTime()));
    return { games, next: next === null ? null : String(next) };
  }

  /** The ids of the games that await the player, oldest first. */
  awaiting(player: Player, kind?: KindName): Promise<string[]> {
    return unfinishedGameIds(this.database.sql, player.id, { kind, awaited: true });
  }

  /** Holds on until at least one game awaits the player. */
  turns(player: Player, kind: KindName | undefined, patience: Patience): Promise<Pov[]> {
    const look = async (): Promise<Pov[]> => {
      const ids = await this.awaiting(player, kind);
      const povs = await Promise.all(ids.map((id) => unlessDeleted(this.pov(id, player))));
      // A game may have moved on since the list was read.
      return povs.filter((pov) => pov !== null).filter(awaitsViewer);
    };
    const any = (povs: Pov[]): boolean => povs.length > 0;
    return this.database.notices.waitFor(['news', player.id], patience, look, any);
  }

  /** Every game of a user, newest first, each with the events that they may see. */
  async *archive(user: Player & { username: string }): AsyncGenerator<Pov & Tail> {
    let before: string | null | undefined;
    while (before !== null) {
      const page = await this.list(user, { user: user.username, before });
      for (const { id } of page.games) {
        const game = await unlessDeleted(this.ledger.read(id));
        if (!game) continue;
        const pov = describePov(game, user, this.uptime.playTime());
        yield { ...pov, ...game.history.tail(pov.seat, 0) };
      }
      before = page.next;
    }
  }
}

export function checkCursor({ record, history }: Game, player: Player, after: number): void {
  const last = history.cursor(viewerOf(record, player));
  if (after <= last) return;
  throw refused('cursor-past-end', `after is ${after}, but the last event is number ${last}`);
}

function awaitsViewer({ seat, awaiting }: Pov): boolean {
  return seat !== null && awaiting.includes(seat);
}
