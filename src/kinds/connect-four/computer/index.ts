import type { Computer, Reviewer } from 'parlour/kind';
import type { Action } from '../schemas.ts';
import { sharedSolver } from '../solver/solver.ts';
import type { View } from '../state.ts';
import { fallibleColumn } from './fallible.ts';
import { judge } from './review.ts';
import type { Verdict } from './verdict.ts';

export const computer: Computer<View, Action> = {
  choose(view, _seat, level, random) {
    const solver = sharedSolver();
    const column =
      level === 'best' ? solver.bestMove(view).column : fallibleColumn(solver, view, level, random);
    return { type: 'drop', column };
  },
};

export const reviewer: Reviewer<View, Verdict> = {
  judge: (turn, budgetMs = Infinity) => judge(sharedSolver(), turn, budgetMs),
};
