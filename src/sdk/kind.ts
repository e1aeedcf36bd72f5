/** `parlour/kind`: all that a kind's rules and its computer import. */
import type { Static, TObject } from 'typebox';
import type { Kind } from '../engine/kind.ts';

export { type Static, Type } from 'typebox';
export {
  type Computer,
  type Level,
  levels,
  type ReviewedTurn,
  type Reviewer,
} from '../engine/computer.ts';
export { type Cell, type Grid, makeGrid, sameCell, valueAt, withValue } from '../engine/grid.ts';
export type { Kind } from '../engine/kind.ts';
export { type Chain, chained, itemAt, range, sum, unchained } from '../engine/lists.ts';
export { pick, type Random, seededRandom, shuffled } from '../engine/random.ts';
export {
  type CommonEvent,
  type Fold,
  notYourTurn,
  otherSeat,
  type Outcome,
  outcomesOf,
  type Refusal,
  type Rules,
  type Seat,
} from '../engine/rules.ts';

/** Gives the kind back, having let TypeScript check its rules against its schemas. */
export function defineKind<
  Actions extends TObject,
  State,
  View extends object,
  Event extends { type: string },
  Options extends TObject = TObject<Record<symbol, never>>,
>(
  kind: Omit<Kind<Static<Options>, State, View, Static<Actions>, Event>, 'options' | 'actions'> & {
    options?: Options;
    actions: readonly Actions[];
  },
): Kind<Static<Options>, State, View, Static<Actions>, Event> {
  return kind;
}
