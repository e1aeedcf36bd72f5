import type { Random } from '../engine/random.ts';
import type { GameStarter } from '../play/game-starter.ts';
import type { Ledger } from '../play/ledger.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import { whenUnplayable } from '../play/unplayable.ts';
import type { Database } from '../store/database.ts';
import { FairQueue } from '../store/fair-queue.ts';
import { ANY_KEY } from '../store/notices.ts';
import { Queues } from '../store/queues.ts';
import { dueTournament, everyDueTournament } from '../store/tournaments.ts';
import { type Draw, type Remainder, Step, type Stoppage } from './step.ts';
import { pairRound } from './swiss.ts';

const ORGANISERS_AT_ONCE = 4;

/** Keeps tournaments moving. Any number of nodes may do so at once. */
export class Director {
  private readonly queues = new Queues();
  private readonly queued = new Map<string, Promise<void>>();
  /** Organisers take turns, with one step each. */
  private readonly turns = new FairQueue(ORGANISERS_AT_ONCE, 1);

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly gameStarter: GameStarter,
    private readonly random: Random,
  ) {}

  /** Brings a tournament up to date. All who ask during one run share the next. */
  advance(id: string): Promise<void> {
    const shared = this.queued.get(id);
    if (shared) return shared;
    const run = this.queues.run(id, async () => {
      // Lets the other games that ended in the same commit join this run.
      await new Promise(setImmediate);
      this.queued.delete(id);
      const [due] = await dueTournament(this.database.sql, id);
      if (due) while (await this.turns.run(due.organiser_id, () => this.step(id)));
    });
    this.queued.set(id, run);
    return run;
  }

  /** Advances each tournament as soon as it changes. Returns the function that stops this. */
  watch(fail: (error: unknown) => void): () => Promise<void> {
    const steps = new Set<Promise<unknown>>();
    const stopListening = this.database.notices.listen('tournament', ANY_KEY, (notice) => {
      if (!notice) return;
      const step: Promise<unknown> = this.advance(notice.key)
        .catch(fail)
        .then(() => steps.delete(step));
      steps.add(step);
    });
    return async () => {
      stopListening();
      await Promise.all(steps);
    };
  }

  /** Finds what no notice told of: a command's change, or a dead node's work. */
  async sweep(): Promise<void> {
    const due = await everyDueTournament(this.database.sql);
    await Promise.all(due.map(({ id }) => this.advance(id)));
  }

  /** Returns whether there is more to do. */
  private async step(id: string): Promise<boolean> {
    const take = (draw?: Draw): Promise<Remainder> =>
      this.database.write((transaction) => Step.take(transaction, this.gameStarter, id, draw));
    let remainder = await take();
    if (remainder.toDraw) {
      const { number, entrants, roundsLeft } = remainder.toDraw;
      remainder = await take({ number, round: await pairRound(entrants, roundsLeft, this.random) });
    }
    await Promise.all(remainder.stoppages.map((stoppage) => unlessDeleted(this.stop(stoppage))));
    return remainder.due;
  }

  private stop({ gameId, leaver }: Stoppage): Promise<void> {
    const abort = (): Promise<void> => this.referee.abort(gameId);
    if (!leaver) return abort();
    const leaving = this.ledger.update(gameId, (game) =>
      leaver.card.removed ? this.referee.dismiss(game, leaver) : this.referee.resign(game, leaver),
    );
    return whenUnplayable(leaving, abort);
  }
}
