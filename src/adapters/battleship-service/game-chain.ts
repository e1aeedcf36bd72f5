import type { Tail, Viewer } from '../../engine/history.ts';
import type { CommonEvent } from '../../engine/rules.ts';
import type { Options } from '../../kinds/battleship/schemas.ts';
import type { Event, State } from '../../kinds/battleship/state.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Database } from '../../store/database.ts';
import type { GameRecord } from '../../store/game-record.ts';
import { isId } from '../../store/ids.ts';
import { findLaterGameId, saveLaterGameId } from '../../store/later-games.ts';
import type { Game } from '../../play/game.ts';
import type { Ledger } from '../../play/ledger.ts';

/** A game in memory whose kind is known to be Battleship. */
export interface Battle {
  record: GameRecord & { options: Options };
  state: State;
  history: {
    cursor(viewer: Viewer): number;
    tail(viewer: Viewer, after: number, upTo?: number): Tail<Event | CommonEvent>;
  };
}

/** Battleship games that follow one another by reset or rematch. Any id of them names the last. */
export class GameChain {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
  ) {}

  async current(id: string): Promise<Battle> {
    const later = (each: string): Promise<string | null> =>
      findLaterGameId(this.database.sql, each);
    let last = id;
    let steps = 0;
    for (let next = isId(id) ? await later(id) : null; next; next = await later(last)) {
      last = next;
      steps += 1;
    }
    const battle = await this.read(last);
    if (steps > 1) await this.database.write(({ sql }) => saveLaterGameId(sql, id, last));
    return battle;
  }

  /** Resolves once that game is as wanted, or the time is up. */
  waitFor(id: string, seconds: number, isWanted: (battle: Battle) => boolean): Promise<Battle> {
    return this.database.notices.waitFor(['game', id], { seconds }, () => this.read(id), isWanted);
  }

  /** That very game, whether or not another has followed it. */
  async read(id: string): Promise<Battle> {
    const game = await this.ledger.read(id);
    if (isBattle(game)) return game;
    throw new Problem(404, 'not-battleship', 'That is not a game of Battleship');
  }
}

function isBattle(game: Game): game is Game & Battle {
  return game.record.kind === 'battleship';
}
