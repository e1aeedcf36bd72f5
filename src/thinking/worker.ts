import { randomInt } from 'node:crypto';
import { itemAt } from '../engine/lists.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import type { TurnTaken } from '../engine/turns.ts';
import { type KindName, kindNamed } from '../games/kinds.ts';
import type { Level } from '../games/thinking.ts';
import { type Story, turnsOf } from './story.ts';

export interface Question {
  kind: KindName;
  view: object;
  seat: Seat;
  level: Level;
}

export interface Case {
  story: Story;
  /** In the order to judge them. Turns count from 1. */
  turns: number[];
  budgetMs: number;
}

/** Saves folding the story again while a review has the thread to itself. */
let latest: { gameId: string; turns: TurnTaken[] } | undefined;

export async function choose({ kind, view, seat, level }: Question): Promise<Tagged> {
  const { computer } = await kindNamed(kind).loadComputer();
  if (!computer) throw new Error(`The computer does not play ${kind}`);
  return computer.choose(view, seat, level, randomInt);
}

/** The verdicts on as many of the turns as the budget allows, and at least one. */
export async function judge({ story, turns, budgetMs }: Case): Promise<object[]> {
  const { rules, loadComputer } = kindNamed(story.kind);
  const { reviewer } = await loadComputer();
  if (latest?.gameId !== story.gameId) latest = { gameId: story.gameId, turns: turnsOf(story) };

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
