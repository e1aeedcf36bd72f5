import { randomInt } from 'node:crypto';
import type { Seat, Tagged } from '../engine/rules.ts';
import { type KindName, kindNamed } from '../games/kinds.ts';
import type { Level, Turn } from '../games/thinking.ts';

export interface Question {
  kind: KindName;
  view: object;
  seat: Seat;
  level: Level;
}

export interface Case {
  kind: KindName;
  turn: Turn;
}

export async function choose({ kind, view, seat, level }: Question): Promise<Tagged> {
  const { computer } = await kindNamed(kind).loadComputer();
  if (!computer) throw new Error(`The computer does not play ${kind}`);
  return computer.choose(view, seat, level, randomInt);
}

export async function judge({ kind, turn }: Case): Promise<object> {
  return (await kindNamed(kind).loadComputer()).reviewer.judge(turn);
}
