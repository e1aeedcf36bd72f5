import type { Acted, Pov, Tail } from '../protocol/game.ts';
import type { Database } from '../store/database.ts';
import type { GameRecord, Player } from '../store/game-record.ts';
import type { WaitOptions } from '../store/notices.ts';
import { AwaitedGames, type Revisions } from './awaited-games.ts';
import { type Game, viewerOf } from './game.ts';
import { type Games, PAGE_SIZE } from './games.ts';
import type { Ledger } from './ledger.ts';
import { ifPlayable, unlessDeleted } from './referee.ts';
import { whenUnplayable } from './unplayable.ts';

/** In turns: what a view costs to make before any has been taken. */
const LEAST_SIZE_OF_VIEW = 20;

type Act = () => Promise<Tail>;

export interface TurnFilter {
  kind?: string;
  /** The ids of games to leave out. */
  except?: string[];
}

export interface TurnPage {
  games: Pov[];
  deleted: string[];
}

/** The first page of the games that await a player, and those that are left to look at. */
export interface FirstTurns {
  games: Pov[];
  unread: Revisions;
}

/** What a game asks of a player. It is `over` for one who has left it, even if others play on. */
export function partOf(record: GameRecord, player: Player): 'awaited' | 'waiting' | 'over' {
  const seat = viewerOf(record, player);
  if (seat === null || record.result || record.outcomes[seat]) return 'over';
  return record.awaiting.includes(seat) ? 'awaited' : 'waiting';
}

/** Waiting for one's turn. Notices say when it has come, so a move costs no query. */
export class Turns {
  private readonly awaited: AwaitedGames;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly games: Games,
  ) {
    this.awaited = new AwaitedGames(database.notices, games);
  }

  /** Holds on until at least one game awaits the player. It misses nothing that any node has stored. */
  list(player: Player, filter: TurnFilter, waitOptions: WaitOptions): Promise<FirstTurns> {
    this.awaited.forget(player, filter.kind);
    const look = (): Promise<FirstTurns> => this.firstPage(player, filter);
    return this.database.notices.waitFor(['news', player.id], waitOptions, look, hasAny);
  }

  /** Acts, and holds on until the game awaits the player again or is over for them. */
  nextInGame(id: string, player: Player, act: Act, waitOptions: WaitOptions): Promise<Acted> {
    const { slot, ...unslotted } = waitOptions;
    return this.following(id, async (read) => {
      const tail = await act();
      slot?.leave();
      const game = await this.database.notices.waitFor(
        ['game', id],
        unslotted,
        read,
        (found) => !found || partOf(found.record, player) !== 'waiting',
      );
      await slot?.enter();
      return { ...tail, game: await this.povOf(game, player) };
    });
  }

  /** The same, but any game's turn will do. It gives this `game` only if it is over. */
  nextInAny(
    id: string,
    player: Player,
    act: Act,
    filter: TurnFilter,
    waitOptions: WaitOptions,
  ): Promise<Acted & FirstTurns> {
    return this.following(id, async (read) => {
      const { events, cursor } = await act();
      waitOptions.slot?.leave();
      await waitOptions.slot?.enter();
      const look = async (): Promise<Acted & FirstTurns> => {
        const game = await read();
        const { games, unread } = await this.firstPage(player, filter);
        const isOver = !game || partOf(game.record, player) === 'over';
        const ended = isOver ? await this.povOf(game, player) : undefined;
        return { events, cursor, game: ended, games, unread };
      };
      const isReady = (found: Acted & FirstTurns): boolean =>
        found.game !== undefined || hasAny(found);
      return this.database.notices.waitFor(['news', player.id], waitOptions, look, isReady);
    });
  }

  /** Takes a page out of `unread`, and gives those of it that still await the player. */
  async awaitingAmong(unread: Revisions, player: Player, kind?: string): Promise<Pov[]> {
    const isWanted = (record: GameRecord): boolean =>
      (!kind || record.kind === kind) && partOf(record, player) === 'awaited';
    const { games } = await this.takePage(unread, player, isWanted);
    return games.filter(({ seat, awaiting }) => seat !== null && awaiting.includes(seat));
  }

  /** Takes a page out of `unread`. It passes over the games that cannot be played. */
  async takePage(
    unread: Revisions,
    player: Player,
    isWanted: (record: GameRecord) => boolean,
  ): Promise<TurnPage> {
    const page: TurnPage = { games: [], deleted: [] };
    let size = 0;
    const read = async (id: string, revision: number): Promise<void> => {
      const game = await this.ledger.read(id, revision);
      if (!isWanted(game.record)) return;
      const pov = await this.games.povOf(game, player);
      page.games.push(pov);
      size += pov.turns;
    };
    for (const [id, revision] of unread) {
      if (size >= PAGE_SIZE) break;
      size += LEAST_SIZE_OF_VIEW;
      unread.delete(id);
      const outcome = await whenUnplayable(unlessDeleted(read(id, revision)), () => undefined);
      if (outcome === null) page.deleted.push(id);
    }
    return page;
  }

  private async firstPage(player: Player, { kind, except = [] }: TurnFilter): Promise<FirstTurns> {
    const unread = await this.awaited.of(player, kind);
    for (const id of except) unread.delete(id);
    let games: Pov[] = [];
    while (games.length === 0 && unread.size > 0)
      games = await this.awaitingAmong(unread, player, kind);
    return { games, unread };
  }

  /** Lets the work read the game at the last revision that it has heard of, which takes no query. */
  private async following<T>(
    id: string,
    work: (read: () => Promise<Game | null>) => Promise<T>,
  ): Promise<T> {
    let revision = 0;
    // The game's own notice comes before its news, and so before whichever wakes the work.
    const stopListening = this.database.notices.listen('game', id, (notice) => {
      const heard = notice?.topic === 'game' ? notice.revision : undefined;
      revision = Math.max(revision, heard ?? Infinity);
    });
    return work(() => ifPlayable(this.ledger.read(id, revision))).finally(stopListening);
  }

  private async povOf(game: Game | null, player: Player): Promise<Pov | null> {
    return game && ifPlayable(this.games.povOf(game, player));
  }
}

function hasAny({ games }: FirstTurns): boolean {
  return games.length > 0;
}
