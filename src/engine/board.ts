import type { ComponentChildren } from 'preact';
import type { Cell } from './grid.ts';
import type { Viewer } from './history.ts';
import type { CommonEvent, Fold, Outcome, Seat, Status, Tagged } from './rules.ts';

/** Who is playing, and who is looking. */
export interface Company {
  viewer: Viewer;
  names: readonly string[];
}

export interface BoardProps<
  View = object,
  Action = Tagged,
  Verdict = object,
  Options = object,
> extends Company {
  options: Options;
  /** In a replay, the view at the turn being shown. */
  view: View;
  /** The view at the end, with the secrets revealed, or `null` while the game is running. */
  finalView: View | null;
  /** The seats that should act. Empty in a replay. */
  awaiting: readonly Seat[];
  /** What the viewer may do now, if the kind gives `legalActions`. Empty unless they are awaited. */
  legalActions: readonly Action[];
  /** For each seat. Before the last turn, only a seat that has left the running game has one. */
  outcomes: readonly (Outcome | null)[];
  /** In a reviewed replay, the verdict on the turn that is taken next from `view`. */
  verdict: Verdict | null;
  /** A `localStorage` key of the board's own, cleared at logout. */
  storageKey: string;
  /**
   * Resolves with `null` once the action is accepted and `view` shows it, or with the refusal's
   * code. The page shows and announces the reason, unless the code is among those `expected`.
   */
  act: (action: Action, expected?: readonly string[]) => Promise<string | null>;
  /** Given while a program of blocks plays the viewer's seat. Call it in place of `act` on a click. */
  onCell?: (cell: Cell) => void;
  /** Says something to a screen reader. */
  announce: (sentence: string) => void;
}

export interface ReviewProps<Verdict = object> extends Company {
  /** One for each turn; `null` until it has been worked out. */
  verdicts: readonly (Verdict | null)[];
  /** How many turns the board is showing, so `verdicts[shown]` is about the next. */
  shown: number;
  show: (turns: number) => void;
}

/** A kind's part of the game page. It is drawn on the server, and again in the browser. */
export interface FullBoard<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
  Verdict = object,
> {
  fold: Fold<Options, State, View, Event>;
  Component: (props: BoardProps<View, Action, Verdict, Options>) => ComponentChildren;
  /** What stands beside a player's name, such as their disc. */
  SeatMark?: (props: { seat: Seat }) => ComponentChildren;
  /** The verdicts in words and graphs, beside the board. */
  Review?: (props: ReviewProps<Verdict>) => ComponentChildren;
  /** What the viewer should do when awaited, if "Your turn" would not say it. */
  prompt?(view: View, seat: Seat): string | null;
  /** An event as a sentence for a screen reader, or `null` if it is not worth saying. */
  narrate(event: Event | CommonEvent, company: Company): string | null;
  /** A turn's short name in the move list, or `null` for an event that is not a turn. */
  nameTurn(event: Event | CommonEvent): string | null;
  /** As `Rules.turns`. With it, the turns are the events that raise it, whatever has a name. */
  turns?(state: State, seat: Seat): number;
  /** As `Rules.status`. With it, seats that are awaited together have their turns timed apart. */
  status?(state: State): Status;
  /** As the kind's. */
  legalActions?(view: View, seat: Seat): Action[];
  /** The events that an action is sure to cause if accepted, so that it can show at once. */
  predict?(view: View, seat: Seat, action: Action): Event[];
}

/**
 * What a kind's board module exports. What it leaves out comes from the kind. If it gives `fold`,
 * `narrate` and `nameTurn` too, the browser is spared the kind's schemas and the rest of its rules.
 */
export type Board<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
  Verdict = object,
> = Partial<FullBoard<Options, State, View, Action, Event, Verdict>>;
