import { defineKind } from 'parlour/kind';
import { legalActions, rules } from './rules.ts';
import { actions, events, Options, View } from './schemas.ts';

export default defineKind({
  id: 'liars-dice',
  title: "Liar's Dice",
  blurb: 'Bid on dice that you cannot see, and call the bluff.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 2, max: 6 },
  options: Options,
  actions,
  events,
  view: View,
  howToPlay:
    'Your dice are in `view.hands`. In turn, `bid` that the table holds at least `count` dice of a `face`, ' +
    'beating the last of `view.bids`, or `challenge` that bid. Whoever is wrong loses a die, and the ' +
    'last player with dice wins.',
  exampleActions: [{ type: 'bid', count: 2, face: 4 }],
  rules,
  legalActions,
  board: new URL('./board.tsx', import.meta.url),
});
