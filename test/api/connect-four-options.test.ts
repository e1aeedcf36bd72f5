import { expect, test } from 'vitest';
import { refusalOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';

test.each([
  [{}, 7],
  [{ columns: 4 }, 4],
  [{ columns: 12 }, 12],
])('with the options %j, the last column is %i and the next is 400', async (options, last) => {
  const { ada, id } = await startTable({ options });
  expect(await refusalOf(ada.act(id, { type: 'drop', column: last + 1 }))).toMatchObject({
    status: 400,
    code: 'malformed',
    detail: `column must be a whole number from 1 to ${last}`,
  });
  const { legalActions } = await ada.game(id);
  expect(legalActions).toHaveLength(last);
  expect((await ada.act(id, legalActions.at(-1))).events).toMatchObject([{ row: 6, column: last }]);
});

test('a line must fit the board one way or the other', async () => {
  const { ada } = await startTable();
  const create = (options) => ada.createGame({ kind: 'connect-four', options });
  expect(await refusalOf(create({ columns: 5, rows: 4, connect: 6 }))).toMatchObject({
    status: 400,
    detail: 'options.connect is 6, but no line that long fits 5 columns and 4 rows',
  });
  expect((await create({ columns: 4, connect: 6 })).view.board).toHaveLength(6);
});
