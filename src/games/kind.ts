import type { TObject } from 'typebox';
import type { Rules } from '../engine/rules.ts';
import type { Computer, Reviewer } from './thinking.ts';

/** Everything that the server needs to host one kind of game. */
export interface Kind {
  title: string;
  rules: Rules;
  schemas: { options: TObject; actions: readonly TObject[] };
  /** With a clock, the least time that a seat has to get ready and take its first turn. */
  allowanceSeconds?: number;
  /** Called only in worker threads. A kind with one seat has a reviewer alone. */
  loadComputer: () => Promise<{ computer?: Computer; reviewer: Reviewer }>;
}
