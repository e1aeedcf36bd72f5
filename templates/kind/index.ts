import { defineKind } from 'parlour/kind';
import { legalActions, Options, rules, Take } from './rules.ts';

export default defineKind({
  id: 'new-kind',
  title: 'New kind',
  blurb: 'Take up to three stones. The last stone wins.',
  seats: { min: 2, max: 2 },
  options: Options,
  actions: [Take],
  rules,
  legalActions,
  board: new URL('./board.tsx', import.meta.url),
});
