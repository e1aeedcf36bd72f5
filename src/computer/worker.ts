import { randomInt } from 'node:crypto';
import { Piscina } from 'piscina';
import type { Kind } from '../engine/kind.ts';
import { itemAt } from '../engine/lists.ts';
import { pick, seededRandom } from '../engine/random.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import { foldEvents } from '../engine/ruling.ts';
import type { TurnTaken } from '../engine/turns.ts';
import type { Computer, Level, Reviewer } from '../engine/computer.ts';
import { runScript } from '../loader/run-script.ts';
import { isRecord } from '../protocol/parse.ts';
import { eventsOf, type SharedGame, turnsOf } from './shared-game.ts';
import { searchAction } from './tree-search.ts';

export type MoveTask = { seat: Seat; level: Level } & (
  | { computer: 'own' | 'random'; kind: string; view: object }
  | { computer: 'search'; game: SharedGame }
);

export interface ReviewTask {
  game: SharedGame;
  /** In the order to judge them. Turns count from 1. */
  turns: number[];
  budgetMs: number;
}

interface Loaded {
  kind: Kind;
  computer?: Computer;
  reviewer?: Reviewer;
}

/** Each kind's `scripts`, by its id. */
const scriptsByKind: unknown = Piscina.workerData;
const loaded = new Map<string, Loaded>();

/** Saves folding the events again while a review has the thread to itself. */
let latest: { gameId: string; turns: TurnTaken[] } | undefined;

export async function chooseAction(task: MoveTask): Promise<Tagged> {
  const { seat, level } = task;
  const { kind, computer } = await load(task.computer === 'search' ? task.game.kind : task.kind);
  if (task.computer === 'own') {
    if (!computer) throw new Error(`${kind.id} exports no computer`);
    return computer.choose(task.view, seat, level, randomInt);
  }

  const { rules } = kind;
  const legalActions = kind.legalActions?.bind(kind);
  if (!legalActions) throw new Error(`${kind.id} has no legalActions`);
  if (task.computer !== 'search') return pick(legalActions(task.view, seat), randomInt);

  const { options, seats } = task.game;
  const state = foldEvents(rules, rules.initial(options, seats), eventsOf(task.game));
  // A search draws a million numbers, for which `randomInt` is too slow.
  const random = seededRandom(randomInt(2 ** 32));
  return searchAction({ kind: { rules, legalActions }, state, seats, seat, level }, random);
}

/** The verdicts on as many of the turns as the budget allows, and at least one. */
export async function reviewTurns({ game, turns, budgetMs }: ReviewTask): Promise<object[]> {
  const { kind, reviewer } = await load(game.kind);
  const { rules } = kind;
  if (!reviewer) throw new Error(`There is no review of ${game.kind}`);
  if (latest?.gameId !== game.gameId) latest = { gameId: game.gameId, turns: turnsOf(rules, game) };

  const deadline = performance.now() + budgetMs;
  const verdicts: object[] = [];
  for (const turn of turns) {
    const { seat, before, after } = itemAt(latest.turns, turn - 1);
    const views = { seat, before: rules.present(before), after: rules.present(after) };
    verdicts.push(reviewer.judge(views, deadline - performance.now()));
    if (performance.now() >= deadline) break;
  }
  return verdicts;
}

async function load(id: string): Promise<Loaded> {
  const known = loaded.get(id);
  if (known) return known;
  const scripts = isRecord(scriptsByKind) && scriptsByKind[id];
  if (!isRecord(scripts) || typeof scripts.kind !== 'string')
    throw new Error(`There is no kind "${id}"`);
  const { default: kind } = await runScript<{ default: Kind }>(scripts.kind);
  const own = typeof scripts.computer === 'string' ? await runScript<object>(scripts.computer) : {};
  const whole = { ...own, kind };
  loaded.set(id, whole);
  return whole;
}
