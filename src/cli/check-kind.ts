import { parse } from 'node:path';
import type { FullBoard } from '../engine/board.ts';
import type { Computer } from '../engine/computer.ts';
import { seededRandom } from '../engine/random.ts';
import { bundleForNode, quoted } from '../loader/bundle.ts';
import { blaming, framesOf, shortPath } from '../loader/cause.ts';
import { resolveImport } from '../loader/find-kind.ts';
import { loadKind } from '../loader/load-kind.ts';
import { runScript } from '../loader/run-script.ts';
import { demand, isObject, validateFunctions } from '../loader/validate-kind.ts';
import { GameFailure, runChecks } from '../testing/check-kind.ts';
import { viewersOf } from '../testing/check-position.ts';
import { type Checks, Failure, insist, show } from '../testing/checks.ts';
import { drawBoard } from '../testing/draw.ts';
import type { Table } from '../testing/table.ts';
import { shellWord } from './shell-word.ts';

export interface CheckOptions {
  games: number;
  seed: number;
}

export async function checkKindIn(source: string, options: CheckOptions): Promise<void> {
  const kind = await loadKind(source);
  const checks = await loadChecks(kind.file);
  const script = kind.scripts.computer;
  const { computer } = script ? await runScript<{ computer?: Computer }>(script) : {};
  try {
    const { games, actions, secrets } = runChecks({ kind, checks }, options, (table) => {
      useBoard(kind.board.drawn, table);
      if (computer && (kind.isStandard?.(table.options) ?? true)) useComputer(computer, table);
    });
    const kept = secrets > 0 ? `Secrets held in ${secrets} pairs of games.` : 'It has no secrets.';
    console.log(`${kind.title} passed. Games: ${games}. Actions: ${actions}. ${kept}`);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const frames = error.cause instanceof Error ? framesOf(error.cause) : [];
    const lines = [`${kind.title} failed. ${error.message}`, ...frames.map((at) => `  at ${at}`)];
    if (error instanceof GameFailure) {
      lines.push(
        `To repeat it: parlour check-kind ${shellWord(source)} --seed ${error.seed} --games 1`,
      );
    }
    console.error(lines.join('\n'));
    process.exitCode = 1;
  }
}

/** They lie beside the kind: in checks.ts for an index.ts, and in dice.checks.ts for a dice.ts. */
async function loadChecks(kindFile: string): Promise<Checks> {
  const { dir, name } = parse(kindFile);
  const file = await resolveImport(name === 'index' ? './checks' : `./${name}.checks`, dir);
  if (!file) return {};
  return blaming(`Cannot load the checks in ${shortPath(file)}`, async () => {
    const { script } = await bundleForNode(`export { default } from ${quoted(file)}`);
    const { default: checks } = await runScript<{ default: Checks }>(script);
    demand(isObject(checks), 'its default export must be an object');
    validateFunctions(checks, '', [], ['mayKnow', 'randomAction']);
    return checks;
  });
}

function useBoard(board: FullBoard, table: Table): void {
  for (const viewer of viewersOf(table)) {
    drawBoard(board, table, viewer);
    for (const event of table.result ? table.events(viewer) : []) {
      board.narrate(event, { viewer, names: table.names });
      board.nameTurn(event);
    }
  }
}

function useComputer(computer: Computer, table: Table): void {
  for (const seat of table.awaiting) {
    const action = computer.choose(table.view(seat), seat, 'easy', seededRandom(table.log.length));
    const refusal = table.refusal(seat, action);
    insist(!refusal, () => `The computer's ${show(action)} is refused: ${refusal?.message ?? ''}`);
  }
}
