import type { Client } from '../../client/client.ts';
import type { Terms } from '../../protocol/game.ts';
import { isRefusal } from '../live/backoff.ts';

const RENEW_EVERY_MS = 3000;

/** Keeps a seek alive until it is paired or cancelled. Leaving the page cancels it. */
export class Seek {
  private readonly timer = setInterval(() => this.renew(), RENEW_EVERY_MS);
  private asking = Promise.resolve();
  private isOver = false;

  constructor(
    private readonly client: Client,
    private readonly kind: string,
    readonly terms: Terms,
    private readonly onOver: (gameId: string | null) => void,
  ) {
    addEventListener('pagehide', this.leave);
  }

  renew(): void {
    if (this.isOver) return;
    // One at a time, so that a cancellation can come last. The next renewal makes up for a failure.
    this.asking = this.asking
      .then(() => (this.isOver ? null : this.client.seek(this.kind, this.terms)))
      .then((game) => (game ? this.end(game.id) : undefined))
      .catch((error: unknown) => (isRefusal(error) ? this.end(null) : undefined));
  }

  cancel(): void {
    this.end(null);
    void this.asking.then(this.leave);
  }

  private readonly leave = (): void => {
    this.end(null);
    // If this fails, the seek lapses within a minute.
    this.client.cancelSeek(this.kind).catch(() => undefined);
  };

  /** A paired seek is left on the server, where it leads the user's other tabs to the same game. */
  private end(gameId: string | null): void {
    if (this.isOver) return;
    this.isOver = true;
    clearInterval(this.timer);
    removeEventListener('pagehide', this.leave);
    this.onOver(gameId);
  }
}
