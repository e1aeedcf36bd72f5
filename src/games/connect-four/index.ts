import type { Kind } from '../kind.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';

export const connectFour = {
  title: 'Connect 4',
  rules,
  schemas,
  allowanceSeconds: 30,
  loadComputer: () => import('./computer/index.ts'),
} satisfies Kind;
