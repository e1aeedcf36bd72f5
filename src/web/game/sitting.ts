import { Client } from '../../client/client.ts';
import type { Seen } from '../../engine/history.ts';
import { itemAt } from '../../engine/lists.ts';
import type { CommonEvent, Seat, Tagged } from '../../engine/rules.ts';
import type { Board, Company } from '../../games/board.ts';
import type { Update } from '../../shapes/game.ts';
import type { Problem } from '../../shapes/problem.ts';
import { isRefusal, persist } from '../live/backoff.ts';
import type { Connection, Follower } from '../live/live.ts';
import { displayName } from '../player-name.tsx';
import { headlineOf } from './headline.ts';
import { Timeline } from './timeline.ts';

export type Summary = NonNullable<Update['summary']>;

/** After a long absence, a screen reader hears only the latest events. */
const MOST_NARRATED = 6;

/** One person at one game: all that the page shows of it, and the way to act in it. */
export class Sitting implements Follower {
  readonly client = new Client();
  readonly timeline: Timeline;
  /** When the summary came, by a timer that setting the computer's clock does not move. */
  summaryAt = performance.now();
  connection: Connection = 'connecting';
  /** Why the game can no longer be followed. */
  failure: Problem | null = null;
  /** Why the last request came to nothing. */
  refusal: string | null = null;
  /** Whether an action is being sent again, for want of an answer. */
  resending = false;
  announcements: { id: number; sentence: string }[] = [];
  private predicted: object | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly board: Board,
    public summary: Summary,
    events: readonly Seen[],
  ) {
    this.timeline = new Timeline(board, summary.game.options);
    this.timeline.append(events);
  }

  get cursor(): number {
    return this.timeline.cursor;
  }

  get view(): object {
    return this.predicted ?? this.timeline.view;
  }

  get company(): Company {
    const { game, seat } = this.summary;
    const names = game.seats.map((player) => (player ? displayName(player) : 'Your opponent'));
    return { viewer: seat, names };
  }

  /** Whether there is nothing more to hear from the server, or to ask of it. */
  get isClosed(): boolean {
    return this.failure !== null || this.connection === 'logged-out';
  }

  get awaiting(): Seat[] {
    return this.isClosed || this.predicted ? [] : this.summary.game.awaiting;
  }

  get isMyTurn(): boolean {
    const { game, seat } = this.summary;
    return !this.isClosed && seat !== null && game.awaiting.includes(seat);
  }

  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  receive({ events, summary = this.summary }: Update): void {
    const before = { headline: headlineOf(this), turns: this.timeline.turns.length };
    const fresh = this.timeline.append(events);
    this.summary = summary;
    this.summaryAt = performance.now();
    const moved = this.timeline.turns.length > before.turns;
    if (moved || summary.game.result) this.predicted = this.refusal = null;

    const told = fresh.slice(-MOST_NARRATED).map((each) => this.narrate(each));
    const { title, detail } = headlineOf(this);
    if (title !== before.headline.title || (moved && this.isMyTurn)) {
      told.push(`${title}.`, summary.game.result && (detail ?? null));
    }
    this.announce(told.filter(Boolean).join(' '));
  }

  fail(problem: Problem): void {
    this.failure = problem;
    this.predicted = null;
    this.announce(`${headlineOf(this).title}.`);
  }

  setConnection(connection: Connection): void {
    this.connection = connection;
    this.changed();
  }

  /** As `BoardProps.act`. It is sent until it is answered, under one key, so it counts once. */
  readonly act = async (
    action: Tagged,
    expected: readonly string[] = [],
  ): Promise<string | null> => {
    // An action that waited behind another could land on a later turn than it was meant for.
    if (this.predicted || this.resending) return 'busy';
    const { game, seat } = this.summary;
    const predictable = seat !== null && action.type !== 'resign';
    const sure = predictable ? (this.board.predict?.(this.view, seat, action) ?? []) : [];
    const predicted = sure.length > 0 ? this.timeline.viewWith(sure) : null;
    this.predicted = predicted;
    this.refuse(null);

    const headers = { 'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-') };
    const send = (): Promise<Update> =>
      this.client.call('POST', ['games', game.id, 'actions'], { body: action, headers });
    try {
      const { cursor } = await persist(send, () => this.setResending(true));
      await this.reach(cursor);
      return null;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!expected.includes(error.code)) this.refuse(error.detail);
      return error.code;
    } finally {
      if (this.predicted === predicted) this.predicted = null;
      this.setResending(false);
    }
  };

  /** Makes any other request, and shows the reason if it fails. */
  async ask(request: (client: Client, gameId: string) => Promise<unknown>): Promise<void> {
    this.refuse(null);
    try {
      await request(this.client, this.summary.game.id);
    } catch (error) {
      this.refuse(isRefusal(error) ? error.detail : 'The server could not be reached. Try again.');
    }
  }

  readonly announce = (sentence: string): void => {
    const id = (this.announcements.at(-1)?.id ?? 0) + 1;
    if (sentence) this.announcements = [...this.announcements.slice(-4), { id, sentence }];
    this.changed();
  };

  refuse(reason: string | null): void {
    this.refusal = reason;
    this.changed();
  }

  private narrate(event: Tagged): string | null {
    const { board, company } = this;
    if (!isSeated(event)) return board.narrate(event, company);
    const who = event.seat === company.viewer ? 'You' : itemAt(company.names, event.seat);
    return `${who} took the free seat.`;
  }

  private setResending(resending: boolean): void {
    this.resending = resending;
    this.changed();
  }

  /** An answer has no summary, so its events are left to arrive with one, as all others do. */
  private reach(cursor: number): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.cursor < cursor && !this.isClosed) return;
        stop();
        resolve();
      };
      const stop = this.onChange(check);
      check();
    });
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}

function isSeated(event: Tagged): event is Extract<CommonEvent, { type: 'seated' }> {
  return event.type === 'seated';
}
