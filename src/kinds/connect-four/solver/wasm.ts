import { readFileSync } from 'node:fs';

// src/ and dist/ lie at the same depth, so this finds the file from either.
const wasmFile = new URL('../../../../dist/solver.wasm', import.meta.url);

/** The search in assembly/index.ts, with positions given as their moves. */
export interface Search {
  /** A bound on the value: a lower one if it is `target` or more, and otherwise an upper one. */
  bound(moves: string, target: number): number;
  /** A column that keeps `value`, which must be the position's own. */
  columnKeeping(moves: string, value: number): number;
  nodesSearched(): number;
}

/** `checkTime` is called every few milliseconds, and may throw to abandon a search. */
export function loadSearch(tableMegabytes: number, checkTime: () => void): Search {
  const module = new WebAssembly.Module(readFileSync(wasmFile));
  const { exports } = new WebAssembly.Instance(module, { search: { checkTime } });

  function call(name: string, ...values: (number | bigint)[]): number {
    const exported = exports[name];
    if (typeof exported !== 'function')
      throw new Error(`solver.wasm lacks ${name}: build it again`);
    return Number(Reflect.apply(exported, undefined, values));
  }

  if (!call('allocateTable', tableMegabytes)) {
    throw new Error(`There is no room for the solver's table of ${tableMegabytes} MB`);
  }
  return {
    bound: (moves, target) => call('bound', ...bitboards(moves), target),
    columnKeeping: (moves, value) => call('columnKeeping', ...bitboards(moves), value),
    nodesSearched: () => call('nodesSearched'),
  };
}

/** The discs of the seat to move, and all discs, laid out as in assembly/board.ts. */
function bitboards(moves: string): [bigint, bigint] {
  let mine = 0n;
  let filled = 0n;
  for (const move of moves) {
    mine ^= filled;
    filled |= filled + (1n << BigInt(8 * (Number(move) - 1)));
  }
  return [mine, filled];
}
