import { randomInt } from 'node:crypto';
import { Piscina } from 'piscina';
import type { Kind } from '../engine/kind.ts';
import { itemAt } from '../engine/lists.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import type { TurnTaken } from '../engine/turns.ts';
import type { Computer, Level, Reviewer } from '../engine/computer.ts';
import type { KindScripts } from '../loader/load-kind.ts';
import { runScript } from '../loader/run-script.ts';
import { type SharedGame, turnsOf } from './shared-game.ts';

export interface MoveTask {
  kind: string;
  view: object;
  seat: Seat;
  level: Level;
}

export interface ReviewTask {
  story: SharedGame;
  /** In the order to judge them. Turns count from 1. */
  turns: number[];
  budgetMs: number;
}

type Loaded = Pick<Kind, 'rules'> & { computer?: Computer; reviewer?: Reviewer };

const scriptsByKind: Record<string, KindScripts | undefined> = { ...Piscina.workerData };
const loaded = new Map<string, Loaded>();

/** Saves folding the story again while a review has the thread to itself. */
let latest: { gameId: string; turns: TurnTaken[] } | undefined;

export async function choose({ kind, view, seat, level }: MoveTask): Promise<Tagged> {
  const { computer } = await load(kind);
  if (!computer) throw new Error(`The computer does not play ${kind}`);
  return computer.choose(view, seat, level, randomInt);
}

/** The verdicts on as many of the turns as the budget allows, and at least one. */
export async function judge({ story, turns, budgetMs }: ReviewTask): Promise<object[]> {
  const { rules, reviewer } = await load(story.kind);
  if (!reviewer) throw new Error(`There is no review of ${story.kind}`);
  if (latest?.gameId !== story.gameId)
    latest = { gameId: story.gameId, turns: turnsOf(rules, story) };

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
  const scripts = scriptsByKind[id];
  if (!scripts) throw new Error(`There is no kind "${id}"`);
  const { default: kind } = await runScript<{ default: Kind }>(scripts.kind);
  const own = scripts.computer === null ? {} : await runScript<object>(scripts.computer);
  const whole = { ...own, rules: kind.rules };
  loaded.set(id, whole);
  return whole;
}
