import type { Level } from '../games/thinking.ts';
import type { Games } from '../play/games.ts';
import { type Referee, unlessDeleted } from '../play/referee.ts';
import { Problem } from '../shapes/problem.ts';
import type { Notices } from '../store/notices.ts';
import type { User } from '../store/users.ts';
import { Jobs } from './jobs.ts';
import type { Thinkers } from './thinkers.ts';

/** One of the computer's users. It sees its seat's view and acts through the referee, as people do. */
export class Opponent {
  private readonly user: User;
  private readonly jobs: Jobs;
  private owedBefore = new Set<string>();

  constructor(
    private readonly level: Level,
    private readonly games: Games,
    private readonly referee: Referee,
    private readonly thinkers: Thinkers,
    notices: Notices,
    report: (error: unknown) => void,
  ) {
    const name = `computer-${level}`;
    this.user = { id: name, username: name, bot: true };
    this.jobs = new Jobs(report);
    notices.listen('news', name, (notice, fromThisNode) => {
      if (notice?.topic !== 'news') return;
      const { gameId, about, yourTurn } = notice.news;
      if (yourTurn && fromThisNode) this.takeUp(gameId);
      else if (about === 'ended' || about === 'deleted') this.jobs.stop(gameId);
    });
  }

  /** Takes up the turns that were already owed at the last call: their node may have died. */
  async resume(): Promise<void> {
    const owed = await this.games.awaiting(this.user);
    for (const gameId of owed) if (this.owedBefore.has(gameId)) this.takeUp(gameId);
    this.owedBefore = new Set(owed);
  }

  close(): Promise<void> {
    return this.jobs.close();
  }

  private takeUp(gameId: string): void {
    this.jobs.start(gameId, (signal) => unlessDeleted(this.takeTurn(gameId, signal)));
  }

  private async takeTurn(gameId: string, signal: AbortSignal): Promise<void> {
    const { kind, view, seat, awaiting, cursor, turns } = await this.games.pov(gameId, this.user);
    if (seat === null || !awaiting.includes(seat)) return;
    const action = await this.thinkers.choose({ kind, view, seat, level: this.level }, signal);
    try {
      // If two nodes answer this position, the key lets only the first through.
      await this.referee.act(gameId, this.user, action, {
        idempotencyKey: `after ${cursor}`,
        turns,
      });
    } catch (error) {
      const overtaken =
        error instanceof Problem && (await this.games.pov(gameId, this.user)).cursor > cursor;
      if (!overtaken) throw error;
    }
  }
}
