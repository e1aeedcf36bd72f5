import type { KindName } from './kinds.ts';
import type { Computer, Reviewer } from './thinking.ts';

export const minds: Record<KindName, () => Promise<{ computer?: Computer; reviewer: Reviewer }>> = {
  'connect-four': () => import('./connect-four/computer/index.ts'),
  battleship: () => import('./battleship/computer/index.ts'),
  'treasure-hunt': () => import('./treasure-hunt/computer/index.ts'),
};
