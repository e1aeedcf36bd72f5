import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Kind } from '../engine/kind.ts';
import { range } from '../engine/lists.ts';
import { checkOpening } from '../testing/check-position.ts';
import { drawBoard } from '../testing/draw.ts';
import { defaultsOf, Table } from '../testing/table.ts';
import { bundleForNode, quoted, usingBundler } from './bundle.ts';
import { blaming, shortPath } from './cause.ts';
import { findKind } from './find-kind.ts';
import { loadBoard, type LoadedBoard } from './load-board.ts';
import { runScript } from './run-script.ts';
import { demand, isObject, validateFunctions, validateKind } from './validate-kind.ts';

/** How a picture of each type begins. */
const signatures: Record<string, RegExp | undefined> = {
  '.svg': /<svg[\s>]/,
  '.png': /^.PNG/,
  '.jpg': /^\xff\xd8/,
  '.webp': /^RIFF.{4}WEBP/s,
};

const noComputer = { hasComputer: false, hasReviewer: false };

/** A kind's modules as text, which any thread can run. */
export interface KindScripts {
  kind: string;
  computer: string | null;
}

/** A kind with all that it points to, ready to host. */
export interface LoadedKind extends Omit<Kind, 'art' | 'board' | 'computer'> {
  /** The module whose default export it is. */
  file: string;
  defaults: object;
  scripts: KindScripts;
  /** What its computer module exports. */
  hasComputer: boolean;
  hasReviewer: boolean;
  board: LoadedBoard;
  art: { bytes: Buffer; extension: string } | null;
}

/** Bundles and runs the kind in a file, a folder or a package. It needs no build step. */
export function loadKind(source: string): Promise<LoadedKind> {
  return load(source, async (loaded, kind) => {
    const board = await loadPart('board', kind.board, async () => {
      const board = await loadBoard(loaded.file, kind);
      drawBoard(board.drawn, new Table(kind), 0);
      return board;
    });
    const { script: computer, ...exported } = await loadPart('computer', kind.computer, () =>
      loadComputer(kind),
    );
    const art = await loadPart('picture', kind.art, () => loadArt(kind));
    return { ...loaded, ...exported, scripts: { ...loaded.scripts, computer }, board, art };
  });
}

/** For a command that shows no page and plays no move: the kind with a blank board. */
export function loadRules(source: string): Promise<LoadedKind> {
  return load(source, (loaded) => loaded);
}

function load(
  source: string,
  finish: (loaded: LoadedKind, kind: Kind) => LoadedKind | Promise<LoadedKind>,
): Promise<LoadedKind> {
  return usingBundler(async () => {
    const file = await blaming(`Cannot load the kind ${source}`, () => findKind(source));
    return blaming(`Cannot load the kind in ${shortPath(file)}`, async () => {
      const entry = `import * as all from ${quoted(file)}; export default all.default;`;
      const { script } = await bundleForNode(entry);
      const { default: kind } = await runScript<{ default: unknown }>(script);
      validateKind(kind);
      for (const seats of range(kind.seats.min, kind.seats.max)) {
        await blaming(`a game for ${seats} cannot begin`, () => checkOpening(kind, seats));
      }
      const scripts = { kind: script, computer: null };
      const parts = { scripts, board: blankBoard(kind), art: null, ...noComputer };
      return finish({ ...kind, ...parts, file, defaults: defaultsOf(kind) }, kind);
    });
  });
}

function blankBoard({ rules }: Kind): LoadedBoard {
  const nothing = (): null => null;
  return {
    drawn: { fold: rules, Component: nothing, narrate: nothing, nameTurn: nothing },
    bundle: { script: '', style: '' },
  };
}

function loadPart<T>(name: string, url: URL | undefined, work: () => Promise<T>): Promise<T> {
  return blaming(url ? `its ${name}, ${shortPath(url)}` : `its ${name}`, () => {
    demand(!url || existsSync(url), 'there is no such file');
    return work();
  });
}

async function loadComputer({
  computer: url,
}: Kind): Promise<typeof noComputer & { script: string | null }> {
  if (!url) return { ...noComputer, script: null };
  const { script } = await bundleForNode(`export * from ${quoted(url)}`);
  const { computer, reviewer } = await runScript<Record<string, unknown>>(script);
  demand(isObject(computer) || isObject(reviewer), 'it exports neither computer nor reviewer');
  if (isObject(computer)) validateFunctions(computer, 'computer.', ['choose']);
  if (isObject(reviewer)) validateFunctions(reviewer, 'reviewer.', ['judge']);
  return { script, hasComputer: isObject(computer), hasReviewer: isObject(reviewer) };
}

async function loadArt({ art }: Kind): Promise<LoadedKind['art']> {
  if (!art) return null;
  const extension = extname(art.pathname);
  const signature = signatures[extension];
  demand(!!signature, `its name must end in one of ${Object.keys(signatures).join(', ')}`);
  const bytes = await readFile(art);
  demand(signature.test(bytes.toString('latin1')), `it does not hold a ${extension} picture`);
  return { bytes, extension };
}
