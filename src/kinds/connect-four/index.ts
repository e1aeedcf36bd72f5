import { defineKind } from 'parlour/kind';
import { rules } from './rules.ts';
import { actions } from './schemas.ts';

export default defineKind({
  id: 'connect-four',
  title: 'Connect 4',
  blurb: 'Drop your discs and line up four.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 2, max: 2 },
  hasTopTen: true,
  actions,
  rules,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  allowanceSeconds: 30,
});
