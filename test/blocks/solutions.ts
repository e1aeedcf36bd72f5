// One program for each game, built from the blocks, which meets all of its challenges.
import { lessonFor } from '../../src/adapters/blocks/lessons/index.ts';
import {
  and,
  block,
  boolean,
  change,
  compare,
  count,
  forEach,
  get,
  list,
  maths,
  not,
  onlyIf,
  randomItem,
  repeatUntil,
  set,
  when,
  workspace,
} from '../support/blocks.ts';

export const [placeFleet] = lessonFor('battleship').starter.blocks.blocks;

const [row, column, cell] = [get('row'), get('column'), get('cell')];
const add = (item, name: string) => block('list_add', item, get(name));
const contains = (name: string, item) => block('list_contains', get(name), item);
const item = (at: number, of) => block('list_item', at, of);
const parity = block('math_modulo', maths(row, 'ADD', column), 2);

const battleship = workspace(
  placeFleet,
  when(
    'when_run',
    ...['board', 'search', 'tried', 'targets', 'cell'].map((name) => set(name, list())),
    set('wounds', 0),
    set('just fired', boolean(false)),
    count(
      'row',
      1,
      10,
      count(
        'column',
        1,
        10,
        add(list(row, column), 'board'),
        onlyIf(compare(parity, 'EQ', 0), [add(list(row, column), 'search')]),
      ),
    ),
  ),
  when(
    'when_your_turn',
    set('cell', list()),
    repeatUntil(
      and(contains('board', cell), not(contains('tried', cell))),
      onlyIf(
        compare(block('list_size', get('targets')), 'GT', 0),
        [set('cell', item(1, get('targets'))), block('list_delete', 1, get('targets'))],
        [set('cell', randomItem(get('search')))],
      ),
    ),
    add(cell, 'tried'),
    set('just fired', boolean(true)),
    block('battleship_fire', item(1, cell), item(2, cell)),
  ),
  when('when_miss', set('just fired', boolean(false))),
  when(
    'when_hit',
    onlyIf(get('just fired'), [
      change('wounds', 1),
      forEach(
        'step',
        list(-1, 1),
        add(list(maths(row, 'ADD', get('step')), column), 'targets'),
        add(list(row, maths(column, 'ADD', get('step'))), 'targets'),
      ),
      onlyIf(get('sunk'), [
        change('wounds', maths(0, 'MINUS', block('battleship_ship_length', get('ship')))),
      ]),
      onlyIf(compare(get('wounds'), 'EQ', 0), [set('targets', list())]),
    ]),
    set('just fired', boolean(false)),
  ),
);

const free = block('four_free_columns');

const connectFour = workspace(
  when(
    'when_my_turn',
    set('choice', randomItem(free)),
    onlyIf(block('list_contains', free, 4), [set('choice', 4)]),
    ...['them', 'me'].map((who) =>
      forEach('column', free, onlyIf(block('four_wins', column, who), [set('choice', column)])),
    ),
    block('four_drop', get('choice')),
  ),
);

const treasureHunt = workspace(
  when('when_run', set('seen', list())),
  when(
    'when_my_turn',
    add(block('hunt_room'), 'seen'),
    set('new', list()),
    forEach(
      'exit',
      block('hunt_exits'),
      onlyIf(not(contains('seen', get('exit'))), [add(get('exit'), 'new')]),
    ),
    onlyIf(compare(get('new'), 'EQ', list()), [set('new', block('hunt_exits'))]),
    onlyIf(
      block('hunt_senses', 'guard'),
      [block('hunt_shoot', randomItem(get('new')))],
      [block('hunt_move', randomItem(get('new')))],
    ),
  ),
);

export const solutions = {
  battleship,
  'connect-four': connectFour,
  'treasure-hunt': treasureHunt,
};
