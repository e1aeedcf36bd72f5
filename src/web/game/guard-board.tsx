import { Component, type ComponentChildren, type JSX, options } from 'preact';
import type { FullBoard } from '../../engine/board.ts';

// On the server, Preact lets a component catch errors only if it is told to.
Object.assign(options, { errorBoundaries: true });

/** The state and the view, once a board's fold has thrown. */
const BROKEN = {};

/** The same board, but nothing in it throws. The rest of the page works, and so does Resign. */
export function guardBoard(board: FullBoard, onError: (error: unknown) => void): FullBoard {
  // One mistake may throw at every event.
  let hasFailed = false;
  const report = (error: unknown): void => {
    if (!hasFailed) onError(error);
    hasFailed = true;
  };
  const attempt = <T,>(part: () => T, fallback: T): T => {
    try {
      return part();
    } catch (error) {
      report(error);
      return fallback;
    }
  };
  const from = <T,>(given: unknown, part: () => T, fallback: T): T =>
    given === BROKEN ? fallback : attempt(part, fallback);
  const guarded = (
    part: ComponentChildren,
    fallback?: JSX.Element,
    about?: unknown,
  ): JSX.Element => (
    <Boundary report={report} fallback={fallback} about={about}>
      {part}
    </Boundary>
  );

  const { fold, Component: Board, Review, SeatMark } = board;
  return {
    fold: {
      initial: (...given) => attempt(() => fold.initial(...given), BROKEN),
      evolve: (state, event) => from(state, () => fold.evolve(state, event), BROKEN),
      present: (state) => from(state, () => fold.present(state), BROKEN),
    },
    Component: (props) =>
      props.view === BROKEN ? <Broken /> : guarded(<Board {...props} />, <Broken />, props.view),
    SeatMark: SeatMark && ((props) => guarded(<SeatMark {...props} />)),
    Review: Review && ((props) => guarded(<Review {...props} />)),
    narrate: (...given) => attempt(() => board.narrate(...given), null),
    nameTurn: (event) => attempt(() => board.nameTurn(event), null),
    turns: board.turns && ((state, seat) => from(state, () => board.turns?.(state, seat) ?? 0, 0)),
    // The rules never promised a status for a state with its secrets missing, so a throw is no fault.
    status: board.status && ((state) => quietly(() => board.status?.(state)) ?? { awaiting: [] }),
    prompt: (view, seat) => from(view, () => board.prompt?.(view, seat) ?? null, null),
    predict: (view, ...rest) => from(view, () => board.predict?.(view, ...rest) ?? [], []),
    legalActions: (view, seat) => from(view, () => board.legalActions?.(view, seat) ?? [], []),
  };
}

function quietly<T>(part: () => T): T | undefined {
  try {
    return part();
  } catch {
    return undefined;
  }
}

/** Stands in for a board whose module did not load. */
export const missingBoard: FullBoard = {
  fold: { initial: () => BROKEN, evolve: () => BROKEN, present: () => BROKEN },
  Component: Broken,
  narrate: () => null,
  nameTurn: () => null,
};

function Broken(): JSX.Element {
  return (
    <p class="error">
      This board could not be drawn. The game is safe: reload the page, or tell whoever runs this
      server.
    </p>
  );
}

interface BoundaryProps {
  children: ComponentChildren;
  fallback: ComponentChildren;
  /** When this changes, the children get another try. */
  about: unknown;
  report: (error: unknown) => void;
}

class Boundary extends Component<BoundaryProps, { failed?: { about: unknown } }> {
  override componentDidCatch(error: unknown): void {
    this.props.report(error);
    this.setState({ failed: { about: this.props.about } });
  }

  override render(): ComponentChildren {
    const { about, children, fallback } = this.props;
    const { failed } = this.state;
    return failed && failed.about === about ? fallback : children;
  }
}
