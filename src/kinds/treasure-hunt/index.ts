import { defineKind } from 'parlour/kind';
import { rules } from './rules.ts';
import { actions, events, Options, View } from './schemas.ts';

export default defineKind({
  id: 'treasure-hunt',
  title: 'Treasure Hunt',
  blurb: 'Twenty dark rooms, and one guard.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 1, max: 1 },
  actions,
  options: Options,
  events,
  view: View,
  howToPlay:
    'You are alone in a cave of twenty rooms. Each turn, `move` to one of `view.exits` or `shoot` ' +
    'into one, as in `{"type": "move", "room": 8}`. `view.senses` says what lies next door. Shoot ' +
    'the guard to win. Walking into the guard or a pit loses, bats carry you off, and a miss may ' +
    'move the guard. A `hint` costs no turn, though the game then does not score: it puts the ' +
    'safest action in `view.hint.action`, ready to send.',
  exampleActions: [{ type: 'hint' }],
  rules,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  hasTopTen: true,
});
