import type { Client } from '../../client/client.ts';
import type { FullBoard } from '../../engine/board.ts';
import type { Tagged } from '../../engine/rules.ts';
import type { Summary, Tail } from '../../protocol/game.ts';
import { isProblem } from '../../protocol/problem.ts';
import { seatsStillIn } from '../lists/standing.ts';
import { isRefusal } from '../live/backoff.ts';
import { persist } from '../live/persist.ts';
import { type Fate, fateOf, PLAYED } from './fate.ts';
import type { Chosen, StoredActions } from './stored-actions.ts';
import type { Timeline } from './timeline.ts';

/** Up to this long, an answer seems to have come at once. */
const SLOW_AFTER_MS = 400;

/** An action on its way. It is `played` from its answer until its events have come too. */
export interface Waiting extends Chosen {
  progress: 'sent' | 'slow' | 'resending' | 'played';
  /** Whether it has been sent before, by this page or by the one that was reloaded. */
  isLate: boolean;
  /** The view that it is sure to lead to, if it is accepted. */
  predicted: object | null;
}

/** As much of a `GameSession` as its outbox uses. */
interface Sender {
  readonly board: FullBoard;
  readonly client: Client;
  readonly cursor: number;
  readonly isClosed: boolean;
  readonly summary: Summary;
  readonly timeline: Timeline;
  readonly turns: number;
  refusal: string | null;
  changed(): void;
  checkLine(): void;
  onChange(listener: () => void): () => void;
  refuse(reason: string): void;
}

/** Sends each action until it is answered: once in effect, and never into a later turn. */
export class Outbox {
  waiting: Waiting[] = [];
  /** What became of the last action, if the user could be in doubt. */
  fate: Fate | null = null;

  constructor(
    private readonly session: Sender,
    private readonly stored: StoredActions,
  ) {}

  /** The view with the move that is on its way, while the game is still at that move's turn. */
  get predicted(): object | null {
    const { isClosed, summary } = this.session;
    const { result, turns } = summary.game;
    if (isClosed || result) return null;
    return this.waiting.find((each) => each.turns === turns && each.predicted)?.predicted ?? null;
  }

  /** Resolves with `null` once the page shows the action, or else with the refusal's code. */
  async send(
    purpose: Chosen['purpose'],
    action: Tagged,
    expected: readonly string[] = [],
  ): Promise<string | null> {
    if (this.isBusy(purpose)) return 'busy';
    const { cursor, turns } = this.session;
    const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const chosen = { action, purpose, idempotencyKey, turns, cursor, at: Date.now(), expected };
    this.stored.add(chosen);
    this.fate = this.session.refusal = null;
    return this.deliver(chosen, false);
  }

  /** Sends again whatever an earlier page left unanswered. Its key finds out if it was played. */
  resume(): void {
    for (const chosen of this.stored.list()) void this.deliver(chosen, true);
  }

  dismissFate(): void {
    this.fate = null;
    this.session.changed();
  }

  /** A move need not wait for the answer to one that the game has gone beyond. */
  private isBusy(purpose: Chosen['purpose']): boolean {
    if (purpose !== 'move') return this.waiting.some((each) => each.purpose === purpose);
    const holdsUp = (each: Waiting): boolean =>
      each.purpose !== 'move' || each.cursor === this.session.cursor;
    return this.predicted !== null || this.waiting.some(holdsUp);
  }

  private async deliver(chosen: Chosen, isLate: boolean): Promise<string | null> {
    const { session } = this;
    const predicted = this.predict(chosen);
    const waiting: Waiting = { ...chosen, isLate, predicted, progress: isLate ? 'slow' : 'sent' };
    this.waiting = [...this.waiting, waiting];
    session.changed();
    const slow = setTimeout(() => {
      if (waiting.progress === 'sent') this.mark(waiting, 'slow');
      session.checkLine();
    }, SLOW_AFTER_MS);

    try {
      const { cursor } = await this.post(waiting).finally(() => clearTimeout(slow));
      this.stored.remove(chosen);
      if (waiting.isLate && chosen.purpose === 'move') this.fate ??= PLAYED;
      this.mark(waiting, 'played');
      // An answer has no summary, so its events are left to arrive with one, as all others do.
      await this.catchUp(() => session.cursor >= cursor);
      return null;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.stored.remove(chosen);
      if (chosen.expected.includes(error.code)) return error.code;
      const fate = fateOf(waiting, error);
      if (fate) this.fate = fate;
      else session.refuse(error.detail);
      // A refusal may mean that the page is behind the game.
      session.checkLine();
      return error.code;
    } finally {
      this.waiting = this.waiting.filter((each) => each !== waiting);
      session.changed();
    }
  }

  private async post(waiting: Waiting, turns = waiting.turns): Promise<Tail> {
    const { session } = this;
    const { action, idempotencyKey, purpose } = waiting;
    const request = (signal: AbortSignal): Promise<Tail> =>
      session.client.call('POST', ['games', session.summary.game.id, 'actions'], {
        // A resignation that is sent as it is confirmed holds at any turn.
        query: { turns: purpose === 'resign' && !waiting.isLate ? undefined : turns },
        headers: { 'idempotency-key': idempotencyKey },
        body: action,
        signal,
      });
    const onTrouble = (): void => {
      waiting.isLate = true;
      this.mark(waiting, 'resending');
    };

    try {
      return await persist(request, { onTrouble });
    } catch (error) {
      const last = this.lastTurnFor(waiting);
      if (!isProblem(error, 'too-late') || turns >= last) throw error;
      await this.catchUp(() => session.summary.game.turns !== turns);
      const now = session.summary.game.turns;
      if (now <= turns || now > last) throw error;
      return this.post(waiting, now);
    }
  }

  /** The greatest `turns` at which the action still means what it meant when it was chosen. */
  private lastTurnFor({ purpose, turns }: Chosen): number {
    const seats = seatsStillIn(this.session.summary.game).length;
    // An abort would then be a resignation, and a player who has played on has thought again.
    return { move: turns, abort: seats - 1, resign: turns + seats }[purpose];
  }

  private predict({ action, purpose, turns }: Chosen): object | null {
    const { board, summary, timeline } = this.session;
    if (purpose !== 'move' || summary.seat === null || turns !== summary.game.turns) return null;
    const sure = board.predict?.(timeline.view, summary.seat, action) ?? [];
    return sure.length > 0 ? timeline.viewWith(sure) : null;
  }

  /** Waits for something that the server is known to have, and doubts a line that is slow with it. */
  private catchUp(hasCome: () => boolean): Promise<void> {
    const { session } = this;
    return new Promise((resolve) => {
      const slow = setTimeout(() => session.checkLine(), SLOW_AFTER_MS);
      const look = (): void => {
        if (!hasCome() && !session.isClosed) return;
        clearTimeout(slow);
        stop();
        resolve();
      };
      const stop = session.onChange(look);
      look();
    });
  }

  private mark(waiting: Waiting, progress: Waiting['progress']): void {
    waiting.progress = progress;
    this.session.changed();
  }
}
