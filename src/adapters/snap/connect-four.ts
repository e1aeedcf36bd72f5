import { define, variable, type Xml } from './builder.ts';
import { answer, orReportRefusal, request, WAIT_SECONDS } from './requests.ts';
import * as s from './stock.ts';

const drop = define(
  {
    label: 'drop in column _',
    beginsGroup: true,
    slots: [{ name: 'column', type: 'number', initial: '4' }],
    help: 'Drops your disc in Connect 4. Reports true, or why not.',
  },
  (column) => [
    s.locals(answer),
    // To Snap! a typed number is text, which an action refuses.
    s.when(s.isA(column, 'number'), s.set(column, s.sum(column, 0))),
    ...orReportRefusal(request('POST', '/api/games/:id/actions', { type: 'drop', column })),
    s.report(s.yes),
  ],
);

const [rows, row, cell] = [variable('rows'), variable('row'), variable('cell')];

const board = define(
  {
    label: 'Connect 4 board',
    help: 'A list of the rows, from the top. Each cell is "mine", "theirs" or "empty".',
  },
  () => {
    const owner = s.choose(s.equals(cell, s.item(answer, 'seat')), 'mine', 'theirs');
    return [
      s.locals(answer, rows),
      ...orReportRefusal(request('GET', '/api/games/:id')),
      s.when(
        s.differs(s.item(answer, 'kind'), 'connect-four'),
        s.report('That is not a game of Connect 4'),
      ),
      s.set(rows, s.list()),
      s.warp(
        s.forEach(
          row,
          s.item(answer, 'view', 'board'),
          s.add(s.list(), rows),
          s.forEach(cell, row, s.add(s.choose(s.equals(cell, ''), 'empty', owner), s.lastOf(rows))),
        ),
      ),
      s.report(rows),
    ];
  },
);

const [columns, column] = [variable('columns'), variable('column')];

const openColumns = define(
  { label: 'open columns', help: 'A list of the columns of Connect 4 that are not full.' },
  () => [
    s.locals(answer, columns),
    ...orReportRefusal(board()),
    s.set(columns, s.list()),
    s.warp(
      s.forEach(
        column,
        s.numbers(1, s.lengthOf(s.item(answer, 1))),
        s.when(s.equals(s.item(answer, 1, column), 'empty'), s.add(column, columns)),
      ),
    ),
    s.report(columns),
  ],
);

export const connectFourBlocks = [drop, board, openColumns];

const [messages, event] = [variable('messages'), variable('event')];

/** Reports the `messages` that follow a cursor, made from the events, and the next `cursor`. */
export const connectFourMessages = define(
  { label: 'Parlour: Connect 4 messages after _', slots: [{ name: 'cursor' }] },
  (cursor) => {
    const path = '/api/games/:id/events?summary=true';
    const isFirst = s.equals(cursor, '');
    const game = s.item(answer, 'summary', 'game');
    const field = (name: string): Xml => s.item(event, name);
    const roleIn = (seat: Xml): Xml => s.item(game, 'seats', s.sum(seat, 1), 'username');
    const dropped = { role: roleIn(field('seat')), row: field('row'), column: field('column') };
    const winner = s.choose(s.equals(field('winner'), ''), '', roleIn(field('winner')));
    return [
      s.locals(answer, messages),
      ...orReportRefusal(
        s.choose(
          isFirst,
          request('GET', path),
          request('GET', s.join(`${path}&wait=${WAIT_SECONDS}&after=`, cursor)),
        ),
      ),
      s.set(messages, s.list()),
      s.warp(
        s.forEach(
          event,
          s.item(answer, 'events'),
          s.when(
            s.equals(field('type'), 'dropped'),
            s.add(s.record({ type: 'dropped', ...dropped }), messages),
          ),
          s.when(
            s.equals(field('type'), 'ended'),
            s.add(s.record({ type: 'game over', role: winner }), messages),
          ),
        ),
      ),
      s.when(
        s.all(
          s.any(isFirst, s.not(s.isEmpty(messages))),
          s.contains(s.item(game, 'awaiting'), s.item(answer, 'summary', 'seat')),
        ),
        s.add(s.record({ type: 'your turn' }), messages),
      ),
      s.report(s.record({ messages, cursor: s.item(answer, 'cursor') })),
    ];
  },
);
