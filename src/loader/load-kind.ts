import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Type } from 'typebox';
import { Value } from 'typebox/value';
import type { Board, FullBoard } from '../engine/board.ts';
import type { Kind } from '../engine/kind.ts';
import { type Bundle, bundleForBrowser, bundleForNode, ownModule } from './bundle.ts';
import { runScript } from './run-script.ts';

/** A kind's modules as text, which any thread can run. */
export interface KindScripts {
  kind: string;
  computer: string | null;
}

/** A kind with all that it points to, ready to host. */
export interface LoadedKind extends Omit<Kind, 'art' | 'board' | 'computer'> {
  defaults: object;
  scripts: KindScripts;
  /** To draw on the server, and as the browser gets it. */
  board: { drawn: FullBoard; bundle: Bundle };
  art: { bytes: Buffer; extension: string } | null;
}

/** Bundles and runs the module at `file`, whose default export is a kind. It needs no build step. */
export async function loadKind(file: string): Promise<LoadedKind> {
  const { script } = await bundleForNode(`export { default } from ${quoted(file)}`);
  const { default: kind } = await runScript<{ default: Kind }>(script);
  const [board, computer, art] = await Promise.all([
    loadBoard(file, kind),
    kind.computer && bundleForNode(`export * from ${quoted(kind.computer)}`),
    kind.art && readFile(kind.art),
  ]);
  return {
    ...kind,
    defaults: Value.Create(kind.options ?? Type.Object({})),
    scripts: { kind: script, computer: computer?.script ?? null },
    board,
    art: art && kind.art ? { bytes: art, extension: extname(kind.art.pathname) } : null,
  };
}

async function loadBoard(file: string, kind: Kind): Promise<LoadedKind['board']> {
  const own = kind.board ? `import board from ${quoted(kind.board)};` : 'const board = {};';
  const draw = async <Drawn>(entry: string): Promise<Drawn> =>
    (await runScript<{ default: Drawn }>((await bundleForNode(entry)).script)).default;

  const alone = `${own} export default board;`;
  const given = await draw<Board>(alone);
  if (isFull(given)) return { drawn: given, bundle: await bundleForBrowser(alone) };

  const completed = `${own}
    import kind from ${quoted(file)};
    import { completeBoard } from ${quoted(ownModule('web/plain-board/complete'))};
    export default completeBoard(kind, board);`;
  return { drawn: await draw<FullBoard>(completed), bundle: await bundleForBrowser(completed) };
}

function isFull(board: Board): board is FullBoard {
  return ['fold', 'Component', 'narrate', 'nameTurn'].every((part) => part in board);
}

function quoted(file: string | URL): string {
  return JSON.stringify(typeof file === 'string' ? file : fileURLToPath(file));
}
