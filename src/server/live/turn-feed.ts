import type { Revisions } from '../../play/awaited-games.ts';
import { partOf } from '../../play/turns.ts';
import type { News, ServerFrame } from '../../protocol/live.ts';
import type { GameRecord } from '../../store/game-record.ts';
import type { Parlour } from '../parlour.ts';
import type { Line } from './line.ts';

/** Sends a socket each of its user's games when it awaits them, and when it is over for them. */
export class TurnFeed {
  /** The games that have changed since they were looked at. Changes that come together share a frame. */
  private readonly due: Revisions = new Map();
  /** Those whose ending is yet to be sent. */
  private readonly playing = new Set<string>();
  /** Those that were sent as awaiting the user, and that this socket has not acted in since. */
  private readonly offered = new Set<string>();
  private mustList = false;
  private isSending = false;

  constructor(
    private readonly line: Line,
    private readonly parlour: Parlour,
    private readonly kind: string | undefined,
  ) {}

  /** For a new socket, and for when notices may have been missed. */
  sendAll(): void {
    this.mustList = true;
    void this.sendDue();
  }

  hear({ gameId, about, yourTurn }: News, revision = Infinity): void {
    if (about === 'created' || about === 'seated') this.playing.add(gameId);
    if (about === 'turn' && !yourTurn && !this.offered.has(gameId)) {
      const game = this.parlour.ledger.recall(gameId, revision);
      if (game && partOf(game.record, this.line.user) === 'waiting') return;
    }
    this.due.set(gameId, Math.max(revision, this.due.get(gameId) ?? 0));
    void this.sendDue();
  }

  /** Whoever acts knows that the turn is spent, and need not be told. */
  acting(gameId: string): void {
    this.offered.delete(gameId);
  }

  private async sendDue(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    const { line, parlour } = this;
    try {
      while (line.isOpen && (this.mustList || this.due.size > 0)) {
        const frame = await parlour.mainThread.run(line.user.id, () => this.nextFrame());
        if (frame) await new Promise<void>((sent) => this.send(frame, sent));
      }
    } catch (error) {
      line.giveUp(error);
    }
    this.isSending = false;
  }

  /** Only a frame that has more behind it is waited for. */
  private send(frame: ServerFrame, carryOn: () => void): void {
    const isLast = this.due.size === 0;
    this.line.write(JSON.stringify(frame), isLast ? undefined : carryOn);
    if (isLast) carryOn();
  }

  private async nextFrame(): Promise<ServerFrame | null> {
    const { mustList, due, line } = this;
    if (mustList) await this.list();
    const page = await this.parlour.turns.takePage(due, line.user, (game) => this.isNews(game));
    for (const id of page.deleted) this.offered.delete(id);
    const deleted = page.deleted.filter((id) => this.playing.delete(id));
    const { games } = page;
    return mustList || games.length + deleted.length > 0 ? { type: 'turns', games, deleted } : null;
  }

  private async list(): Promise<void> {
    const { games } = this.parlour;
    const { user } = this.line;
    this.mustList = false;
    const unfinished = new Set(await games.unfinished(user, this.kind));
    const over = [...this.playing].filter((id) => !unfinished.has(id));
    for (const id of unfinished) this.playing.add(id);
    const awaiting = await games.awaiting(user, this.kind);
    for (const id of [...awaiting, ...this.offered, ...over]) this.due.set(id, Infinity);
  }

  private isNews(record: GameRecord): boolean {
    const { id, kind } = record;
    if (this.kind && kind !== this.kind) {
      this.playing.delete(id);
      return false;
    }
    const part = partOf(record, this.line.user);
    const wasOffered = this.offered.delete(id);
    if (part === 'over') return this.playing.delete(id);
    this.playing.add(id);
    if (part === 'awaited') this.offered.add(id);
    return part === 'awaited' || wasOffered;
  }
}
