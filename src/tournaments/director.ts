import type { Random } from '../engine/random.ts';
import type { GameStarter } from '../play/game-starter.ts';
import type { Ledger } from '../play/ledger.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import { Scheduler } from '../play/scheduler.ts';
import { whenUnplayable } from '../play/unplayable.ts';
import type { Database } from '../store/database.ts';
import { dueTournament, everyDueTournament } from '../store/tournaments.ts';
import { type Draw, type Remainder, Step, type Stoppage } from './step.ts';
import { pairRound } from './swiss.ts';

/** Keeps tournaments moving. Their organisers take turns. */
export class Director extends Scheduler {
  constructor(
    database: Database,
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly gameStarter: GameStarter,
    private readonly random: Random,
  ) {
    super(database, 'tournament');
  }

  protected everyDue(): Promise<{ id: string }[]> {
    return everyDueTournament(this.database.sql);
  }

  protected async dueFor(id: string): Promise<string | undefined> {
    return (await dueTournament(this.database.sql, id))[0]?.organiser_id;
  }

  protected async step(id: string): Promise<boolean> {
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
