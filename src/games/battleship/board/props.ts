import type { BoardProps } from '../../board.ts';
import type { Verdict } from '../computer/verdict.ts';
import type { Action } from '../schemas.ts';
import type { View } from '../state.ts';

export type Props = BoardProps<View, Action, Verdict>;
