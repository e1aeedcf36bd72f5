import { itemAt, range } from '../../src/engine/lists.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import {
  afterDrop,
  emptyBoard,
  isOver,
  openColumns,
} from '../../src/kinds/connect-four/solver/position.ts';
import type { ServerProcess } from '../support/server.ts';
import type { Contender, Table, Urls } from './contender.ts';

export const TABLES = 100;
const PATIENCE_MS = 120_000;

/** Each table's columns. The games are of a length, so that all stay in play; each seat wins half. */
const scripts = range(0, TABLES - 1).map((table) => randomGame(table, 35 + (table % 2)));

function randomGame(seed: number, length: number): number[] {
  const random = seededRandom(seed);
  for (;;) {
    let view = emptyBoard;
    while (!isOver(view)) view = afterDrop(view, pick(openColumns(view), random));
    if (view.moves.length === length) return Array.from(view.moves, Number);
  }
}

interface Game {
  table: Table;
  /** The moves that the server has shown to either player. */
  acknowledged: number;
  sent: number;
  sentAt: number;
}

/** One game at every table: all are set up, and then all are played at once. */
export class Wave {
  readonly games: Game[] = [];
  /** For each move, the ms from its sending until the opponent saw it. */
  readonly delays: number[] = [];
  private enough = Infinity;
  private unfinished = TABLES;
  private finish = (): void => undefined;
  private fail: (error: unknown) => void = () => undefined;
  private readonly outcome = new Promise<void>((resolve, reject) => {
    [this.finish, this.fail] = [resolve, reject];
  });
  private readonly deadline = setTimeout(() => this.fail(new Error('Play stalled')), PATIENCE_MS);

  static async open(contender: Contender, nodes: ServerProcess[]): Promise<Wave> {
    const wave = new Wave();
    const urls: Urls = [itemAt(nodes, 0).url, itemAt(nodes, nodes.length - 1).url];
    const opening = scripts.map(async (_, number) => {
      const table = await contender.open(urls, number, {
        see: (seat, moves, over) => wave.see(number, seat, moves, over),
        fail: wave.fail,
      });
      wave.games[number] = { table, acknowledged: 0, sent: 0, sentAt: 0 };
    });
    await Promise.race([Promise.all(opening), wave.outcome]);
    return wave;
  }

  /** Resolves when every game is over, or as soon as `enough` moves are made. Play then goes on. */
  play(enough = Infinity): Promise<void> {
    this.enough = enough;
    for (const number of this.games.keys()) this.move(number);
    return this.outcome;
  }

  close(): void {
    clearTimeout(this.deadline);
    for (const { table } of this.games) table.close();
  }

  private move(number: number): void {
    const game = itemAt(this.games, number);
    const moves = game.sent++;
    game.sentAt = performance.now();
    game.table.drop(moves % 2, itemAt(itemAt(scripts, number), moves), moves);
  }

  private see(number: number, seat: number, moves: number, over: boolean): void {
    if (moves === 0) return;
    const game = itemAt(this.games, number);
    game.acknowledged = Math.max(game.acknowledged, moves);
    if (moves !== game.sent || seat !== moves % 2) return;

    if (this.delays.push(performance.now() - game.sentAt) === this.enough) this.finish();
    if (over !== (moves === itemAt(scripts, number).length)) {
      this.fail(new Error(`The server is wrong about whether move ${moves} ended a game`));
    } else if (over) {
      game.sent = NaN;
      if (--this.unfinished === 0) this.finish();
    } else {
      this.move(number);
    }
  }
}
