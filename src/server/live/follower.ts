import { type Game, viewerOf } from '../../play/game.ts';
import type { UpdateQuery } from '../../play/games.ts';
import type { Update } from '../../shapes/game.ts';
import type { Player } from '../../store/game-record.ts';
import type { Parlour } from '../parlour.ts';

interface Outlet {
  update(update: Update): void;
  /** The game cannot be followed, or no longer can. */
  fail(error: unknown): void;
}

/** Pushes one game's events from a cursor, with no gap and no repeat, until it is stopped. */
export class Follower {
  private readonly stopListening: () => void;
  private leave: (() => void) | null = null;
  private pushedOnce = false;
  private stopped = false;

  constructor(
    private readonly parlour: Parlour,
    private readonly gameId: string,
    private readonly player: Player,
    private readonly query: UpdateQuery,
    private readonly outlet: Outlet,
  ) {
    this.stopListening = parlour.database.notices.listen('game', gameId, (notice) => {
      void this.look(notice?.topic === 'game' ? notice.revision : undefined);
    });
    void this.look();
  }

  stop(): void {
    this.stopped = true;
    this.stopListening();
    this.leave?.();
    this.leave = null;
  }

  private async look(revision = Infinity): Promise<void> {
    const { ledger } = this.parlour;
    try {
      this.push(ledger.recall(this.gameId, revision) ?? (await ledger.read(this.gameId, revision)));
    } catch (error) {
      if (!this.stopped) this.outlet.fail(error);
    }
  }

  private push(game: Game): void {
    if (this.stopped) return;
    const update = this.parlour.games.updateOf(game, this.player, this.query);
    if (update.events.length > 0 || update.summary || !this.pushedOnce) this.outlet.update(update);
    this.query.after = update.cursor;
    this.pushedOnce = true;
    // A watcher becomes present by taking the free seat.
    const seat = this.leave ? null : viewerOf(game.record, this.player);
    if (seat !== null) this.leave = this.parlour.presence.hold(this.gameId, seat);
  }
}
