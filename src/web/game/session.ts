import { Client } from '../../client/client.ts';
import type { Seen } from '../../engine/history.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import type { FullBoard, Company } from '../../engine/board.ts';
import type { Summary, Update } from '../../protocol/game.ts';
import type { Problem } from '../../protocol/problem.ts';
import { Changing } from '../changing.ts';
import { isRefusal } from '../live/backoff.ts';
import type { Connection, Follower, Live } from '../live/live.ts';
import { persist } from '../live/persist.ts';
import { seatNames } from '../seat-names.ts';
import { gameKey } from '../storage.ts';
import { headlineOf } from './headline.ts';
import { Outbox } from './outbox.ts';
import { StoredActions } from './stored-actions.ts';
import { isAboutSeat, Timeline } from './timeline.ts';

/** After a long absence, a screen reader hears only the latest events. */
const MOST_NARRATED = 6;
const ASK_FOR_MS = 8000;
/** The most events that the server sends at a time. */
const FULL_PAGE = 1000;

/** One person at one game: all that the page shows of it, and the way to act in it. */
export class GameSession extends Changing implements Follower {
  readonly timeline: Timeline;
  readonly outbox: Outbox;
  /** When the summary came, by a timer that setting the computer's clock does not move. */
  summaryAt = performance.now();
  connection: Connection = 'connecting';
  /** Why the game can no longer be followed. */
  failure: Problem | null = null;
  /** Why the last request came to nothing. */
  refusal: string | null = null;
  /** Whether a request other than an action is being sent again, for want of an answer. */
  isAskingAgain = false;
  announcements: { id: number; sentence: string }[] = [];
  private isCatchingUp = false;
  private live?: Live;
  private asking?: AbortController;

  constructor(
    readonly board: FullBoard,
    public summary: Summary,
    events: readonly Seen[],
    readonly username: string,
    readonly client = new Client(),
  ) {
    super();
    this.outbox = new Outbox(this, new StoredActions(gameKey(username, summary.game.id)));
    this.timeline = new Timeline(board, summary.game);
    this.timeline.append(events);
  }

  get cursor(): number {
    return this.timeline.cursor;
  }

  get view(): object {
    return this.outbox.predicted ?? this.timeline.view;
  }

  /** The game's `turns` as the board shows it. The timeline lacks those that were taken in secret. */
  get turns(): number {
    return this.isCatchingUp ? this.timeline.turns.length : this.summary.game.turns;
  }

  get company(): Company {
    const { game, seat } = this.summary;
    return { viewer: seat, names: seatNames(game) };
  }

  /** Whether there is nothing more to hear from the server, or to ask of it. */
  get isClosed(): boolean {
    return this.failure !== null || this.connection === 'logged-out';
  }

  get awaiting(): Seat[] {
    return this.isClosed || this.outbox.predicted ? [] : this.summary.game.awaiting;
  }

  get isMyTurn(): boolean {
    const { game, seat } = this.summary;
    return !this.isClosed && seat !== null && game.awaiting.includes(seat);
  }

  get isHurried(): boolean {
    const { game, seat } = this.summary;
    return (
      seat !== null && game.clock !== null && game.status === 'playing' && !game.outcomes[seat]
    );
  }

  /** Keeps up with the game until the result is called, and sends what an earlier page left waiting. */
  follow(live: Live): () => void {
    this.live = live;
    const stopListening = live.onConnection((connection) => {
      this.connection = connection;
      this.changed();
    });
    live.follow(this.summary.game.id, this);
    this.outbox.resume();
    return () => {
      stopListening();
      live.unfollow(this.summary.game.id);
    };
  }

  checkLine(): void {
    if (!this.isClosed) this.live?.check();
  }

  receive({ events, summary = this.summary }: Update): void {
    const before = { headline: headlineOf(this), turns: this.timeline.turns.length };
    const fresh = this.timeline.append(events);
    this.isCatchingUp = events.length >= FULL_PAGE;
    this.summary = summary;
    this.summaryAt = performance.now();
    const moved = this.timeline.turns.length > before.turns;
    if (moved || summary.game.result) this.refusal = null;

    const told = fresh.slice(-MOST_NARRATED).map((each) => this.narrate(each));
    const { title, detail } = headlineOf(this);
    if (title !== before.headline.title || (moved && this.isMyTurn)) {
      told.push(`${title}.`, summary.game.result && (detail ?? null));
    }
    this.announce(told.filter(Boolean).join(' '));
  }

  fail(problem: Problem): void {
    this.failure = problem;
    this.announce(`${headlineOf(this).title}.`);
  }

  /** As `BoardProps.act`. */
  readonly act = (action: Tagged, expected?: readonly string[]): Promise<string | null> =>
    this.outbox.send('move', action, expected);

  /** Makes any other request about the game, in place of the last, and says why if it fails. */
  async ask(method: string, path: (string | number)[], body?: object): Promise<void> {
    this.asking?.abort();
    const asking = (this.asking = new AbortController());
    const limit = setTimeout(() => asking.abort(), ASK_FOR_MS);
    const request = (signal: AbortSignal): Promise<unknown> =>
      this.client.call(method, ['games', this.summary.game.id, ...path], { body, signal });
    const onTrouble = (): void => {
      this.isAskingAgain = true;
      this.changed();
    };
    this.refuse(null);
    const refusal = await persist(request, { onTrouble, stop: asking.signal }).then(
      () => null,
      (error: unknown) =>
        isRefusal(error) ? error.detail : 'The server could not be reached. Try again.',
    );
    clearTimeout(limit);
    if (this.asking !== asking) return;
    this.isAskingAgain = false;
    this.refuse(refusal);
    // What the request did is shown only once it comes down the line.
    this.checkLine();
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
    if (!isAboutSeat(event)) return board.narrate(event, company);
    const { result, seats } = this.summary.game;
    const who = event.seat === company.viewer ? 'You' : itemAt(company.names, event.seat);
    if (event.type === 'seated') return `${who} took ${seats.length > 2 ? 'a' : 'the'} free seat.`;
    // If it ended the game, the headline says so.
    if (result) return null;
    return `${who} ${event.type === 'resigned' ? 'resigned' : 'ran out of time'}.`;
  }
}
