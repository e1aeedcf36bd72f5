import { itemAt, range } from '../../src/engine/lists.ts';
import type { Game } from '../../src/protocol/game.ts';
import type { Scratch } from '../support/scratch.ts';
import { newPlayers, startParlour } from '../support/server.ts';
import { type Caller, fetchJson } from '../support/wire.ts';
import type { Contender, Players } from './contender.ts';
import { TABLES } from './wave.ts';

/** One player's line to a game. */
export interface Line {
  /** `moves` is the number made so far. */
  drop(column: number, moves: number): void;
  close(): void;
}

export interface Seating {
  caller: Caller;
  gameId: string;
  seat: number;
  players: Players;
}

/** A way to play on Parlour. */
export interface Transport {
  connect(seating: Seating): Promise<Line>;
  stop?(): void;
}

interface Setting {
  nodes?: number;
  /** The `dist/cli/main.js` of another build. */
  executable?: string;
}

/** The built server, with two users for each table. With two nodes, they use one each. */
export async function parlour(
  transport: Transport,
  database: Scratch,
  { nodes = 1, executable }: Setting = {},
): Promise<Contender> {
  const tokens = await newPlayers(database.flags, 2 * TABLES, executable);
  const flags = [...database.flags, '--no-rate-limit'];
  return {
    pids: database.pids,
    start: (nodeFlags) =>
      Promise.all(range(1, nodes).map(() => startParlour(flags, nodeFlags, executable))),
    stop: () => transport.stop?.(),

    async open(urls, table, players) {
      const callers = urls.map((url, seat) => ({ url, token: itemAt(tokens, 2 * table + seat) }));
      const terms = { kind: 'connect-four', opponent: `player${2 * table + 1}` };
      const { id: gameId } = await fetchJson<Game>(itemAt(callers, 0), '/api/games', terms);
      const lines = await Promise.all(
        callers.map((caller, seat) => transport.connect({ caller, gameId, seat, players })),
      );
      return {
        gameId,
        drop: (seat, column, moves) => itemAt(lines, seat).drop(column, moves),
        close: () => lines.forEach((line) => line.close()),
      };
    },

    async storedMoves(url, gameId) {
      return (await fetchJson<Game>({ url, token: tokens[0] }, `/api/games/${gameId}`)).turns;
    },
  };
}
