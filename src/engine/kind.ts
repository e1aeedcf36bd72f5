import type { TObject, TSchema } from 'typebox';
import type { Rules, Seat, Tagged } from './rules.ts';

export const MOST_SEATS = 8;

/** A kind of game, as its author describes it. */
export interface Kind<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
> {
  /** Lower-case words joined by hyphens. Stored games carry it, so it must never change. */
  id: string;
  title: string;
  /** One short sentence for the home page. */
  blurb?: string;
  /** A picture three times as wide as it is high, whose middle is also shown as a square. */
  art?: URL;
  /** From 1 to 8. */
  seats: { min: number; max: number };
  /** What the creator of a game may choose. Each has a `default`, and a `title` for the forms. */
  options?: TObject;
  /** Why options that each fit their schema cannot go together, or `null` if they can. */
  checkOptions?(options: Options): string | null;
  /** Each is an object whose `type` is a literal. */
  actions: readonly TObject[];
  /** These two only describe the kind in the API's reference. */
  events?: readonly TObject[];
  view?: TSchema;
  /** For `/docs`: a few sentences that tell a programmer how to play. Backticks mark code. */
  howToPlay?: string;
  /** For `/docs`: what seat 0 can play, in this order, to begin any game with the default options. */
  exampleActions?: readonly NoInfer<Action>[];
  rules: Rules<Options, State, View, Action, Event>;
  /** All that an awaited seat may do. It gives the kind a plain board, a computer and random tests. */
  legalActions?(view: View, seat: Seat): Action[];
  /** A module whose default export is a `Board`. */
  board?: URL;
  /** A module that exports a `computer`, a `reviewer` or both. They run in worker threads. */
  computer?: URL;
  /** Whether that module and the ratings apply to a game with these options. By default they do. */
  isStandard?(options: Options): boolean;
  /** Whether a win in fewer turns is a better one, so that the kind has Top 10 tables. */
  hasTopTen?: boolean;
  /** With a clock, the least time that a seat has to get ready and take its first turn. */
  allowanceSeconds?: number;
  /** The most turns that one seat can take, by which bots judge whether a clock is too fast. */
  mostTurns?(options: Options): number;
}
