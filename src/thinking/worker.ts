import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { itemAt } from '../engine/lists.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import { turnsIn, type TurnTaken } from '../engine/turns.ts';
import { type KindName, kindNamed } from '../games/kinds.ts';
import type { Level } from '../games/thinking.ts';

export interface Question {
  kind: KindName;
  view: object;
  seat: Seat;
  level: Level;
}

/** An ended game, as each of its seats saw it. */
export interface Story {
  options: object;
  seen: Tagged[][];
}

export interface Case {
  gameId: string;
  kind: KindName;
  /** From 1. */
  turn: number;
  story?: Story;
}

/** Kept here, so that the main thread need not build and copy two views for every turn. */
const turnsOfGames = new LRUCache<string, TurnTaken[]>({ max: 8 });

export async function choose({ kind, view, seat, level }: Question): Promise<Tagged> {
  const { computer } = await kindNamed(kind).loadComputer();
  if (!computer) throw new Error(`The computer does not play ${kind}`);
  return computer.choose(view, seat, level, randomInt);
}

/** `null` if it needs the story. */
export async function judge({ gameId, kind, turn, story }: Case): Promise<object | null> {
  const { rules, loadComputer } = kindNamed(kind);
  if (story) turnsOfGames.set(gameId, turnsIn(rules, story.options, story.seen));
  const turns = turnsOfGames.get(gameId);
  if (!turns) return null;
  const { seat, before, after } = itemAt(turns, turn - 1);
  const { reviewer } = await loadComputer();
  return reviewer.judge({ seat, before: rules.present(before), after: rules.present(after) });
}
