import type { Kind } from '../kind.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';

export const battleship = {
  title: 'Battleship',
  rules,
  schemas,
  allowanceSeconds: 120,
  loadComputer: () => import('./computer/index.ts'),
} satisfies Kind;
