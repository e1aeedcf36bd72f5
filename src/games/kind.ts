import type { TObject } from 'typebox';
import type { Rules, Tagged } from '../engine/rules.ts';

/** Everything that the server needs to host one kind of game. */
export interface Kind<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
> {
  title: string;
  rules: Rules<Options, State, View, Action, Event>;
  schemas: { options: TObject; actions: readonly TObject[] };
  /** With a clock, the least time that a seat has to get ready and take its first turn. */
  allowanceSeconds?: number;
}
