import { facings, ships } from '../../../kinds/battleship/fleet.ts';
import { action, hat, menu, reporter, type Specs } from './spec.ts';

const whenRun = {
  when_run: hat(
    'when Run is pressed',
    'on run',
    'Runs first. Messages begin when it ends or waits, so set variables before any wait.',
  ),
};

const whenCellClicked = {
  when_cell_clicked: hat(
    'when I click a cell {row} {column}',
    'on click',
    'Runs when you click the board.',
  ),
};

const turnHats = {
  ...whenRun,
  when_my_turn: hat('when it is my turn', 'on my turn', 'Runs each time that you must act.'),
  when_game_ends: hat(
    'when the game ends {result}',
    'on game end',
    'The result is "won", "lost", "drawn" or "aborted".',
  ),
};

const SHIP = { type: 'battleship_ship' };

const battleship: Specs = {
  ...whenRun,
  ...action(
    'battleship_place',
    'place {SHIP} at {ROW} {COLUMN} facing {FACING}',
    'place ship',
    'Puts the front of a ship at a row and a column.',
    { SHIP, ROW: 1, COLUMN: 1, FACING: { type: 'battleship_facing' } },
  ),
  ...action('battleship_start', 'start game', 'start game', 'Starts once both fleets are placed.'),
  ...action(
    'battleship_fire',
    'fire at {ROW} {COLUMN}',
    'fire at',
    'Fires at a row and a column.',
    {
      ROW: 1,
      COLUMN: 1,
    },
  ),
  battleship_active_ships: reporter(
    'active ships for {ROLE}',
    'active ships for',
    "A list of that player's ships that are afloat. Leave it empty for your own.",
    { ROLE: '' },
  ),
  battleship_all_ships: reporter('all ships', 'all ships', 'A list of the five ships.'),
  battleship_ship_length: reporter(
    'ship length {SHIP}',
    'ship length',
    'How many cells it covers.',
    {
      SHIP,
    },
  ),
  ...action('battleship_restart', 'restart game', 'restart game', 'Begins a fresh game.'),
  when_start: hat('when I receive start', 'on start', 'Runs when the shooting begins.'),
  when_your_turn: hat('when I receive your turn', 'on your turn', 'Runs when you must fire.'),
  when_hit: hat(
    'when I receive hit\n{role} {ship} {row} {column} {sunk}',
    'on hit',
    'Runs when either player hits. The role is the name of the player whose ship it is.',
  ),
  when_miss: hat(
    'when I receive miss\n{role} {row} {column}',
    'on miss',
    'Runs when either player misses. The role is the name of the player who was fired at.',
  ),
  when_game_over: hat('when I receive game over {role}', 'on game over', 'The role is the winner.'),
  ...whenCellClicked,
  battleship_ship: menu(ships),
  battleship_facing: menu(facings),
};

const connectFour: Specs = {
  ...turnHats,
  ...action('four_drop', 'drop in column {COLUMN}', 'drop', 'Drops your disc.', { COLUMN: 4 }),
  four_free_columns: reporter('free columns', 'free columns', 'A list of those that are not full.'),
  four_disc: reporter(
    'disc at {ROW} {COLUMN}',
    'disc at',
    'Reports "mine", "theirs", "empty" or "outside". Row 1 is the top row.',
    { ROW: 6, COLUMN: 4 },
  ),
  four_wins: reporter(
    'column {COLUMN} wins for {WHO}',
    'wins for',
    'Whether a disc dropped there now would make a line.',
    { COLUMN: 4, WHO: { type: 'four_who' } },
  ),
  four_columns: reporter('number of columns', 'number of columns', 'How wide the board is.'),
  four_rows: reporter('number of rows', 'number of rows', 'How tall the board is.'),
  when_column_clicked: hat(
    'when I click a cell in {column}',
    'on click',
    'Runs when you click the board.',
  ),
  four_who: menu(['me', 'them']),
};

const treasureHunt: Specs = {
  ...turnHats,
  ...action('hunt_move', 'move to room {ROOM}', 'move to', 'Walks through an exit.', { ROOM: 1 }),
  ...action('hunt_shoot', 'shoot into room {ROOM}', 'shoot into', 'Shoots through an exit.', {
    ROOM: 1,
  }),
  hunt_room: reporter('my room', 'my room', 'The number of the room that you are in.'),
  hunt_exits: reporter('exits', 'exits', 'A list of the three rooms next to yours.'),
  hunt_senses: reporter(
    'I sense {HAZARD}',
    'senses',
    'Whether it is next door: the guard smells, a pit blows cold, and bats rustle.',
    { HAZARD: { type: 'hunt_hazard' } },
  ),
  when_room_clicked: hat('when I click a {room}', 'on click', 'Runs when you click the map.'),
  hunt_hazard: menu(['guard', 'pit', 'bats']),
};

const anyKind: Specs = {
  ...turnHats,
  ...action('game_play', 'play {ACTION}', 'play', 'Plays one of the legal actions.', {
    ACTION: null,
  }),
  game_legal_actions: reporter('legal actions', 'legal actions', 'A list of all that you may do.'),
  game_view: reporter(
    'what I see',
    'view',
    'The game as you may see it. Say it to find its parts.',
  ),
  game_seat: reporter('my seat', 'my seat', 'Your place in the game, counted from 0.'),
  game_part: reporter(
    'part {NAME} of {THING}',
    ['{(THING)}[{NAME}]', '{(THING)}[{NAME}]'],
    'One named part of an action, or of what you see.',
    { NAME: 'type', THING: null },
  ),
};

const byKind = new Map([
  ['battleship', battleship],
  ['connect-four', connectFour],
  ['treasure-hunt', treasureHunt],
]);

export const allGameBlocks: Specs[] = [...byKind.values(), anyKind];

export function gameBlocksOf(kind: string): Specs {
  return byKind.get(kind) ?? anyKind;
}

/** A variable that is set before a Battleship program runs, since the service has no such block. */
export const BOARD_SIZE = 'size';

export const CLICK_HATS = ['when_cell_clicked', 'when_column_clicked', 'when_room_clicked'];
