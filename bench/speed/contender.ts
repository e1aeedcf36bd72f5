import type { ServerProcess } from '../support/server.ts';

/** A server of Connect 4, and the way to play on it. */
export interface Contender {
  /** Starts its nodes. Started again, they have whatever they stored. */
  start(nodeFlags: string[]): Promise<ServerProcess[]>;
  /** Other processes that work for it, such as a database's. */
  pids?: number[];
  /** Makes a game and connects its two players, who are the table's own. */
  open(urls: Urls, table: number, players: Players): Promise<Table>;
  /** Ends whatever its players keep running between games. */
  stop?(): void;
  storedMoves(url: string, gameId: string): Promise<number>;
}

/** The node of each seat. */
export type Urls = readonly [string, string];

export interface Players {
  /** The server has shown a seat the game after this many moves. It may do so more than once. */
  see: (seat: number, moves: number, over: boolean) => void;
  fail: (error: unknown) => void;
}

export interface Table {
  gameId: string;
  /** Columns count from 1. `moves` is the number made so far. */
  drop(seat: number, column: number, moves: number): void;
  close(): void;
}
