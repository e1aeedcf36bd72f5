import { defineKind } from 'parlour/kind';
import { rules } from './rules.ts';
import { actions, events, Options, view } from './schemas.ts';
import { COLUMNS, LINE, ROWS } from './standard.ts';
import { legalActions } from './state.ts';

export default defineKind({
  id: 'connect-four',
  title: 'Connect 4',
  blurb: 'Drop your discs and line up four.',
  art: new URL('./art.svg', import.meta.url),
  seats: { min: 2, max: 2 },
  hasTopTen: true,
  options: Options,
  checkOptions: ({ columns, rows, connect }) =>
    connect > Math.max(columns, rows)
      ? `options.connect is ${connect}, but no line that long fits ${columns} columns and ${rows} rows`
      : null,
  actions,
  events,
  view,
  rules,
  legalActions,
  board: new URL('./board/index.tsx', import.meta.url),
  computer: new URL('./computer/index.ts', import.meta.url),
  isStandard: ({ columns, rows, connect }) =>
    columns === COLUMNS && rows === ROWS && connect === LINE,
  allowanceSeconds: 30,
  mostTurns: ({ columns, rows }) => Math.ceil((columns * rows) / 2),
  exampleActions: [{ type: 'drop', column: 4 }],
  howToPlay:
    'Seat 0 goes first. Take turns to `drop` a disc into a column that has room, counting from 1. ' +
    '`view.board` has the rows from the top, each cell a seat or `null`. The first to have ' +
    '`connect` discs in a line, across, down or diagonally, wins. A full board is a draw.',
});
