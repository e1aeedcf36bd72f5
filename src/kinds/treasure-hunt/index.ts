import { defineKind } from 'parlour/kind';
import { rules } from './rules.ts';
import { actions, Options } from './schemas.ts';

export default defineKind({
  id: 'treasure-hunt',
  title: 'Treasure Hunt',
  blurb: 'Twenty dark rooms, and one guard.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 1, max: 1 },
  actions,
  options: Options,
  rules,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  hasTopTen: true,
});
