import type { Board, FullBoard } from '../engine/board.ts';
import type { Kind } from '../engine/kind.ts';
import { type Bundle, bundleForBrowser, bundleForNode, ownModule, quoted } from './bundle.ts';
import { runScript } from './run-script.ts';
import { demand, isObject, validateFunctions } from './validate-kind.ts';

/** To draw on the server, and as the browser gets it. */
export interface LoadedBoard {
  drawn: FullBoard;
  bundle: Bundle;
}

const parts = ['Component', 'SeatMark', 'Review', 'prompt', 'narrate', 'nameTurn', 'predict'];

/** The board of the kind in `file`, with the plain board's parts for those that it lacks. */
export async function loadBoard(file: string, kind: Kind): Promise<LoadedBoard> {
  const own = kind.board
    ? `import * as own from ${quoted(kind.board)}; const board = own.default;`
    : 'const board = {};';
  const alone = `${own} export default board;`;
  const given = await run<Board>(alone);
  validateBoard(given);
  if (isFull(given, kind)) return { drawn: given, bundle: await bundleForBrowser(alone) };

  const completed = `${own}
    import kind from ${quoted(file)};
    import { completeBoard } from ${quoted(ownModule('web/plain-board/complete'))};
    export default completeBoard(kind, board);`;
  return { drawn: await run<FullBoard>(completed), bundle: await bundleForBrowser(completed) };
}

async function run<Default>(entry: string): Promise<Default> {
  return (await runScript<{ default: Default }>((await bundleForNode(entry)).script)).default;
}

function validateBoard(board: unknown): void {
  demand(isObject(board), 'its default export must be an object, such as { Component }');
  validateFunctions(board, '', [], parts);
}

function isFull(board: Board, kind: Kind): board is FullBoard {
  const needed = ['fold', 'Component', 'narrate', 'nameTurn'];
  return [...needed, ...(kind.legalActions ? ['legalActions'] : [])].every((part) => part in board);
}
