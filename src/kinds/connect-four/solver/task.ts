import { parsePosition, PositionError } from './position.ts';
import { sharedSolver, Solver } from './solver.ts';

export interface Task {
  moves: string;
  book: boolean;
}

export type Answer = { value: number } | { refusal: string };

let bookless: Solver | undefined;

/** One line's work for `parlour solve`, in the main thread or as the entry of a worker. */
export default function answer({ moves, book }: Task): Answer {
  try {
    const view = parsePosition(moves);
    const solver = book ? sharedSolver() : (bookless ??= new Solver());
    return { value: solver.value(view) };
  } catch (error) {
    if (error instanceof PositionError) return { refusal: error.message };
    throw error;
  }
}
