import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Core from 'boardgame.io/dist/types/packages/core.js';
import type * as Serving from 'boardgame.io/dist/types/packages/server.js';
import { CELLS, EMPTY, landingCell, winsAt } from './board.ts';

// Its entry points are folders, which `import` cannot load.
const load = createRequire(import.meta.url);
const { INVALID_MOVE }: typeof Core = load('boardgame.io/core');
const { Server }: typeof Serving = load('boardgame.io/server');

const connectFour: Game<{ board: number[]; lastCell: number | null }> = {
  name: 'connect-four',
  setup: () => ({ board: Array<number>(CELLS).fill(EMPTY), lastCell: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, playerID }, column: unknown) {
      const cell = landingCell(G.board, column);
      if (cell === null) return INVALID_MOVE;
      G.board[cell] = Number(playerID);
      G.lastCell = cell;
    },
  },
  endIf({ G: { board, lastCell } }) {
    if (lastCell !== null && winsAt(board, lastCell)) return { winner: board[lastCell] };
    if (!board.includes(EMPTY)) return { draw: true };
  },
};

const server = Server({ games: [connectFour], origins: false });
// It has no setting for the address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, {
  listen: (port: number, done: () => void) => listen(port, '127.0.0.1', done),
});
const address = (await server.run(0)).appServer.address();
if (typeof address === 'object') console.log(`running at http://127.0.0.1:${address?.port}`);
