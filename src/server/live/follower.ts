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
  private pushes: Promise<void> = Promise.resolve();
  private pushIsQueued = false;
  private pushedOnce = false;
  private stopped = false;

  constructor(
    private readonly parlour: Parlour,
    private readonly gameId: string,
    private readonly player: Player,
    private readonly query: UpdateQuery,
    private readonly outlet: Outlet,
  ) {
    this.stopListening = parlour.database.notices.listen('game', gameId, () => this.wake());
    this.wake();
  }

  stop(): void {
    this.stopped = true;
    this.stopListening();
    this.leave?.();
    this.leave = null;
  }

  /** Any number of notices that come during a push are answered by one more. */
  private wake(): void {
    if (this.pushIsQueued) return;
    this.pushIsQueued = true;
    this.pushes = this.pushes
      .then(() => this.push())
      .catch((error: unknown) => {
        if (!this.stopped) this.outlet.fail(error);
      });
  }

  private async push(): Promise<void> {
    this.pushIsQueued = false;
    const update = await this.parlour.games.update(this.gameId, this.player, this.query);
    if (this.stopped) return;
    // A watcher becomes present by taking the free seat.
    const seated = update.events.some(({ type }) => type === 'seated');
    const attend = !this.pushedOnce || seated;
    if (update.events.length > 0 || update.summary || !this.pushedOnce) this.outlet.update(update);
    this.query.after = update.cursor;
    this.pushedOnce = true;
    if (attend) await this.attend();
  }

  private async attend(): Promise<void> {
    const leave = await this.parlour.games.attend(this.gameId, this.player);
    this.leave?.();
    this.leave = leave;
    if (this.stopped) this.stop();
  }
}
