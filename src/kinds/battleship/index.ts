import { defineKind } from 'parlour/kind';
import { rules } from './rules.ts';
import { actions, Options } from './schemas.ts';

export default defineKind({
  id: 'battleship',
  title: 'Battleship',
  blurb: 'Hide your fleet, then sink theirs.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 2, max: 2 },
  actions,
  options: Options,
  rules,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  hasTopTen: true,
  allowanceSeconds: 120,
});
