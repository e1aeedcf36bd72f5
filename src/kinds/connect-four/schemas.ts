import { type Static, Type } from 'parlour/kind';
import { COLUMNS, LINE, ROWS } from './standard.ts';

export const Options = Type.Object({
  columns: Type.Integer({ title: 'Columns', minimum: 4, maximum: 12, default: COLUMNS }),
  rows: Type.Integer({ title: 'Rows', minimum: 4, maximum: 12, default: ROWS }),
  connect: Type.Integer({ title: 'Discs in a line', minimum: 3, maximum: 6, default: LINE }),
});

// The rules check its bounds, so that a refusal names the width of the game's own board.
const column = Type.Integer({ description: 'From 1 at the left to `columns`' });
const row = Type.Integer({ minimum: 1, description: 'From 1 at the top to `rows`' });
const seat = Type.Integer({ minimum: 0, maximum: 1 });

const Drop = Type.Object({ type: Type.Literal('drop'), column });

export type Action = Static<typeof Drop>;
export type Options = Static<typeof Options>;

export const actions = [Drop];

export const events = [Type.Object({ type: Type.Literal('dropped'), seat, row, column })];

export const view = Type.Object({
  board: Type.Array(Type.Array(Type.Union([seat, Type.Null()])), {
    description: 'Rows from the top. Each cell holds a seat, or `null` while it is empty',
  }),
  moves: Type.String({
    description: 'The columns played, such as "4453". Columns 10, 11 and 12 are a, b and c',
  }),
  winningCells: Type.Array(Type.Object({ row, column })),
  connect: Type.Optional(Type.Integer({ description: 'How many in a line win, if not four' })),
});
