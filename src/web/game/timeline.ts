import type { Seen } from '../../engine/history.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { CommonEvent, Seat, Tagged } from '../../engine/rules.ts';
import type { FullBoard } from '../../engine/board.ts';
import type { Game } from '../../protocol/game.ts';
import { type TimedTurn, TurnTimer } from './turn-timer.ts';

/** A state is kept at every so many events, so that any turn of a long game is a short fold away. */
const CHECKPOINT_EVERY = 100;

interface ListedTurn extends TimedTurn {
  name: string;
  /** How many events came before it. */
  before: number;
}

/** The events that one person has seen of a game, and the view that they make at any turn. */
export class Timeline {
  readonly events: Seen[] = [];
  readonly turns: ListedTurn[] = [];
  /** Who has resigned or run out of time, in the order in which they did. */
  readonly departures = new Map<Seat, 'resignation' | 'timeout'>();
  /** The view of all the events. */
  view: object;
  private state: unknown;
  private readonly checkpoints: unknown[] = [];
  private readonly seats: number;
  private readonly timer: TurnTimer;

  constructor(
    private readonly board: FullBoard,
    { options, seats, createdAt }: Pick<Game, 'options' | 'seats' | 'createdAt'>,
  ) {
    this.seats = seats.length;
    this.state = board.fold.initial(options, this.seats);
    this.timer = new TurnTimer(createdAt, this.awaitedIn(this.state));
    this.view = board.fold.present(this.state);
  }

  get cursor(): number {
    return this.events.length;
  }

  /** Takes the events that it lacks, and returns them. */
  append(events: readonly Seen[]): Seen[] {
    const { board } = this;
    const fresh = events.filter(({ seq }) => seq > this.cursor);
    for (const event of fresh) {
      if (this.cursor % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.state);
      const after = board.fold.evolve(this.state, event);
      const turns = this.turnsIn(event, after);
      this.timer.time(event, turns, this.awaitedIn(after));
      this.turns.push(...turns);
      this.state = after;
      this.events.push(event);
      if (isAboutSeat(event) && event.type !== 'seated') {
        this.departures.set(event.seat, event.type === 'resigned' ? 'resignation' : 'timeout');
      }
    }
    if (fresh.length > 0) this.view = board.fold.present(this.state);
    return fresh;
  }

  /** The view from which the turn after these was taken. */
  viewAfter(turns: number): object {
    const end = this.turns[turns]?.before;
    if (end === undefined) return this.view;
    const checkpoint = Math.floor(end / CHECKPOINT_EVERY);
    const events = this.events.slice(checkpoint * CHECKPOINT_EVERY, end);
    return this.fold(itemAt(this.checkpoints, checkpoint), events);
  }

  /** The view as it would be if these events came next. */
  viewWith(events: readonly Tagged[]): object {
    return this.fold(this.state, events);
  }

  /** One event may show the turns of several seats, who chose in secret. */
  private turnsIn(event: Seen, after: unknown): ListedTurn[] {
    const { board, cursor: before, state } = this;
    const name = board.nameTurn(event);
    if (!board.turns) {
      const seat = 'seat' in event && typeof event.seat === 'number' ? event.seat : undefined;
      return name === null ? [] : [{ name, seat, before }];
    }
    return range(0, this.seats - 1)
      .filter((seat) => (board.turns?.(after, seat) ?? 0) > (board.turns?.(state, seat) ?? 0))
      .map((seat) => ({ name: name ?? 'Turn', seat, before }));
  }

  private awaitedIn(state: unknown): Seat[] | undefined {
    const status = this.board.status?.(state);
    return status && ('awaiting' in status ? status.awaiting : []);
  }

  private fold(state: unknown, events: readonly Tagged[]): object {
    const { fold } = this.board;
    return fold.present(events.reduce((before, event) => fold.evolve(before, event), state));
  }
}

/** Whether it is the engine's word that someone has come or gone. */
export function isAboutSeat(event: Tagged): event is Extract<CommonEvent, { seat: Seat }> {
  return ['seated', 'resigned', 'timed-out'].includes(event.type);
}
