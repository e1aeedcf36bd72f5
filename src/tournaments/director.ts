import { ruleAbort } from '../engine/ruling.ts';
import type { Ledger } from '../play/ledger.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import type { Database } from '../store/database.ts';
import { ANY_KEY } from '../store/notices.ts';
import { Queues } from '../store/queues.ts';
import { activeTournamentIds } from '../store/tournaments.ts';
import { type Staff, Step, type Stoppage } from './step.ts';

/** Keeps tournaments moving. Any number of nodes may do so at once. */
export class Director {
  private readonly queues = new Queues();
  private readonly queued = new Map<string, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly staff: Staff,
  ) {}

  /** Brings a tournament up to date. All who ask during one step share the next. */
  advance(id: string): Promise<void> {
    const shared = this.queued.get(id);
    if (shared) return shared;
    const step = this.queues.run(id, async () => {
      // Lets the other games that ended in the same commit join this step.
      await new Promise(setImmediate);
      this.queued.delete(id);
      const stoppages = await this.database.write((transaction) =>
        Step.take(transaction, this.staff, id),
      );
      await Promise.all(stoppages.map((stoppage) => unlessDeleted(this.stop(stoppage))));
    });
    this.queued.set(id, step);
    return step;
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

  /** Finds what no notice told of: a stalled game, a deleted account, or a dead node's work. */
  async sweep(): Promise<void> {
    const ids = await activeTournamentIds(this.database.sql);
    await Promise.all(ids.map((id) => this.advance(id)));
  }

  private stop({ gameId, leaver }: Stoppage): Promise<void> {
    return this.ledger.update(gameId, async (game) => {
      if (game.record.result) return;
      if (leaver) await this.referee.resign(game, leaver);
      else await this.ledger.commit(game, { ruling: ruleAbort(game.rules, game.state) });
    });
  }
}
