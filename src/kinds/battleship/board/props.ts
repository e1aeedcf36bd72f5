import type { BoardProps } from 'parlour/board';
import type { Verdict } from '../computer/verdict.ts';
import type { Action } from '../schemas.ts';
import type { View } from '../state.ts';

export type Props = BoardProps<View, Action, Verdict>;
