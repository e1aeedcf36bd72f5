import { isComputer } from '../accounts/usernames.ts';
import { type Level, levels } from '../engine/computer.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import { computerAt, computerOf } from '../play/computer-of.ts';
import { type Game, viewOf } from '../play/game.ts';
import type { Games } from '../play/games.ts';
import type { Kinds } from '../play/kinds.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import { isProblem, Problem } from '../protocol/problem.ts';
import { type TakenSeat, takenSeatsOf, unfinishedSeatsOf } from '../store/computer-games.ts';
import type { Database } from '../store/database.ts';
import type { User } from '../store/users.ts';
import { Jobs } from './jobs.ts';
import { sharedGameOf } from './shared-game.ts';
import { moveThreads, TaskFailed, type Threads } from './threads.ts';
import type { MoveTask } from './worker.ts';

/** On average. After a sweep of more seats than this, `resume` skips some sweeps. */
const SEATS_IN_A_SWEEP = 1000;
const TRIES = 3;

interface ComputerSeat {
  seat: Seat;
  level: Level;
}

/** Plays the computer's seats. It acts through the referee, as people do. */
export class ComputerPlayer {
  private readonly threads: Threads<MoveTask, Tagged>;
  /** One for each game, so that the computer's seats do not overtake one another. */
  private readonly jobs: Jobs;
  /** The revision of each game that awaited the computer at the last sweep. */
  private awaitedBefore: Map<string, number> | undefined;
  private sweepsToSkip = 0;
  /** Games in which it cannot act: they are at the limit of events, or their rules are broken. */
  private readonly stuck = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    private readonly games: Games,
    private readonly referee: Referee,
    private readonly report: (error: unknown) => void,
  ) {
    this.threads = moveThreads(kinds, report);
    this.jobs = new Jobs(report);
    for (const level of levels) {
      database.notices.listen('news', computerAt(level).id, (notice, fromThisNode) => {
        if (notice?.topic !== 'news') return;
        const { gameId, about, yourTurn } = notice.news;
        if (yourTurn && fromThisNode) this.schedule(gameId);
        else if (about === 'ended' || about === 'deleted') this.jobs.stop(gameId);
      });
    }
  }

  /** Plays the turns that were due at the start or at the last sweep: their node may have died. */
  async resume(): Promise<void> {
    if (this.sweepsToSkip-- > 0) return;
    const { sql } = this.database;
    const awaitedNow = new Map<string, number>();
    let swept = 0;
    for (const level of levels) {
      for await (const { id, kind, revision, awaited } of unfinishedSeatsOf(
        sql,
        computerAt(level).id,
      )) {
        swept++;
        if (!awaited || !this.kinds.find(kind)) continue;
        awaitedNow.set(id, revision);
        const overdue = !this.awaitedBefore || this.awaitedBefore.get(id) === revision;
        if (overdue && !this.jobs.has(id)) this.schedule(id);
      }
    }
    this.awaitedBefore = awaitedNow;
    this.sweepsToSkip = Math.floor(swept / SEATS_IN_A_SWEEP);
  }

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.threads.close()]);
  }

  private schedule(gameId: string): void {
    if (this.stuck.has(gameId)) return;
    this.jobs.start(gameId, (signal) => unlessDeleted(this.playAwaitedSeats(gameId, signal)));
  }

  private async playAwaitedSeats(gameId: string, signal: AbortSignal): Promise<void> {
    const seats = await takenSeatsOf(this.database.sql, gameId);
    try {
      for (const place of awaitedComputers(seats)) {
        await this.playOrResign(gameId, place, responsibleUser(seats), signal);
      }
    } catch (error) {
      if (!isGamesFault(error) || signal.aborted) throw error;
      this.stuck.add(gameId);
      if (!isProblem(error, 'too-many-events')) throw error;
    }
  }

  /** The computer's clock never runs, so a seat that cannot move must resign to free the others. */
  private async playOrResign(
    id: string,
    place: ComputerSeat,
    userId: string,
    signal: AbortSignal,
  ): Promise<void> {
    for (let tries = 1; tries <= TRIES; tries++) {
      try {
        await this.play(id, place, userId, tries, signal);
        return;
      } catch (cause) {
        signal.throwIfAborted();
        if (!isGamesFault(cause) || isProblem(cause, 'too-many-events')) throw cause;
        if (tries < TRIES) continue;
        const what = `After ${TRIES} tries, the computer resigns seat ${place.seat} of game ${id}`;
        this.report(new Error(what, { cause }));
      }
    }
    await this.referee.act(id, playerIn(place), { type: 'resign' });
  }

  private async play(
    gameId: string,
    place: ComputerSeat,
    userId: string,
    tries: number,
    signal: AbortSignal,
  ): Promise<void> {
    const player = playerIn(place);
    const choice = await this.threads.inTurn(userId, signal, async (run) => {
      const game = await this.games.open(gameId, player);
      const { awaiting, turns, revision } = game.record;
      if (!awaiting.includes(place.seat)) return null;
      return { action: await run(moveTask(game, place)), turns, revision };
    });
    if (!choice || signal.aborted) return;

    const { action, turns, revision } = choice;
    const isPast = async (known: number): Promise<boolean> =>
      (await this.games.open(gameId, player)).record.revision > known;
    try {
      // If two nodes answer this position, the key lets only the first through.
      const guards = { turns, idempotencyKey: `revision ${revision}, try ${tries}` };
      const { events } = await this.referee.act(gameId, player, action, guards);
      // Keeping the key takes a revision, even if the action changed nothing.
      if (events.length > 0 || (await isPast(revision + 1))) return;
    } catch (error) {
      if (error instanceof Problem && (await isPast(revision))) return;
      throw error;
    }
    throw new TaskFailed(`Its action ${JSON.stringify(action)} changed nothing`);
  }
}

/** One level may hold several seats of a game. */
function playerIn({ seat, level }: ComputerSeat): User & { inSeat: Seat } {
  return { ...computerAt(level), inSeat: seat };
}

function awaitedComputers(seats: TakenSeat[]): ComputerSeat[] {
  return seats.flatMap(({ seat, userId, awaited }) => {
    const level = levels.find((each) => computerAt(each).id === userId);
    return awaited && level ? [{ seat, level }] : [];
  });
}

/** Only where nothing is hidden does a thread get more than the seat's view. */
function moveTask(game: Game, { seat, level }: ComputerSeat): MoveTask {
  const { kind, record } = game;
  const computer = computerOf(kind, record.options);
  if (computer === null) throw new TaskFailed('The kind no longer has a computer');
  if (computer === 'search') return { computer, game: sharedGameOf(game), seat, level };
  return { computer, kind: kind.id, view: viewOf(game, seat), seat, level };
}

/** As opposed to a failure of the database, say, after which the next sweep tries again. */
function isGamesFault(error: unknown): boolean {
  return (
    error instanceof TaskFailed ||
    (error instanceof Problem && !['unknown-game', 'kind-unavailable'].includes(error.code))
  );
}

/** Whose queue a move waits in: a player's, or else the organiser's. Those with no account share one. */
function responsibleUser(seats: TakenSeat[]): string {
  const person = seats.find(({ userId }) => userId !== null && !isComputer({ id: userId }));
  return person?.userId ?? seats[0]?.organiserId ?? '';
}
