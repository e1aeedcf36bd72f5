import type { Kind } from '../kind.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';

export const treasureHunt = {
  title: 'Treasure Hunt',
  rules,
  schemas,
  loadComputer: () => import('./computer/index.ts'),
} satisfies Kind;
