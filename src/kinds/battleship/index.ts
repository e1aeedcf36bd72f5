import { defineKind } from 'parlour/kind';
import { ships } from './fleet.ts';
import { rules } from './rules.ts';
import { type Action, actions, events, Options, View } from './schemas.ts';

export default defineKind({
  id: 'battleship',
  title: 'Battleship',
  blurb: 'Hide your fleet, then sink theirs.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 2, max: 2 },
  actions,
  options: Options,
  events,
  view: View,
  howToPlay:
    'Place five ships: `aircraft carrier` (5 cells), `battleship` (4), `submarine` (3), `destroyer` (3) ' +
    'and `patrol boat` (2). A ship has its front at the given cell, and faces `north`, `east`, ' +
    '`south` or `west`. Rows and columns count from 1 at the top left. Once both fleets are placed, ' +
    'either seat sends `{"type": "start"}`; the computer does so itself. When `view.phase` is ' +
    '`shooting`, take turns with `{"type": "fire", "row": 3, "column": 5}`. Sink all five to win.',
  exampleActions: ships.map((ship, n): Action => ({
    type: 'place',
    ship,
    row: n + 1,
    column: 1,
    facing: 'west',
  })),
  rules,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  hasTopTen: true,
  allowanceSeconds: 120,
  mostTurns: ({ size }) => size ** 2,
});
