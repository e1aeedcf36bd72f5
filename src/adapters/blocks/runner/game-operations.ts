// What the game blocks do. Every address is made here, from the table's game and fixed words.
import type { ViewOf } from '../../../client/types.ts';
import { malformed, Problem } from '../../../protocol/problem.ts';
import { Battleship } from '../../battleship-service/client.ts';
import { gameBlocksOf } from '../language/game-blocks.ts';
import { Mistake } from '../language/program.ts';
import { ANSWER } from '../language/spec.ts';
import { winsFor } from './four-board.ts';
import { isOfKind } from './kind-of.ts';
import { MOST_RESTARTS } from './limits.ts';
import { needs, type Sockets } from './sockets.ts';
import type { Table } from './table.ts';
import type { Operation, Thread } from './thread.ts';
import { fromJson, same, show, sizeOf, type Value } from './values.ts';

const LONGEST_WORD = 100;

/** Ends a script whose turn has gone without it, as when the opponent has resigned. */
export class Overtaken extends Error {}

/** Told what came of each request: its refusal, or `null`. */
export type Answered = (blockId: string, refusal: Problem | null) => void;

/** Only the blocks of the table's own kind. */
export function gameOperations(table: Table, answered: Answered): Record<string, Operation> {
  const service = (): Battleship => new Battleship(table.client, table.game.id);
  let restarts = 0;

  /** A block never fails for a refusal: it reports the message. */
  const asking =
    (ask: (given: Sockets, thread: Thread) => Promise<unknown>): Operation =>
    async (given, thread) => {
      const { turns } = table.game;
      thread.spendRequest();
      try {
        const answer = await ask(given, thread);
        answered(given.block.id, null);
        if (table.game.turns > turns) thread.rest();
        return answer === undefined ? true : fromJson(answer);
      } catch (error) {
        if (!(error instanceof Problem) || [401, 404].includes(error.status)) throw error;
        const isLate = ['too-late', 'game-over', 'left-game'].includes(error.code);
        if (isLate && thread.turn?.isAnswered === false) throw new Overtaken();
        const refusal = error.code === 'too-late' ? notYourTurn : error;
        answered(given.block.id, refusal);
        return refusal.detail;
      }
    };

  /** In a script that answers a turn, an action is for that turn alone, unless nobody else plays. */
  const act = async (path: string[], body: object, { turn }: Thread): Promise<void> => {
    await table.act(path, body, table.game.seats.length > 1 ? turn?.turns : table.game.turns);
    if (turn) turn.isAnswered = true;
  };
  const rpc = (name: string, bodyOf: (given: Sockets) => object): Operation =>
    asking((given, thread) => act(['battleship', table.game.id, name], bodyOf(given), thread));
  const playing = (actionOf: (given: Sockets, thread: Thread) => object): Operation =>
    asking((given, thread) =>
      act(['games', table.game.id, 'actions'], actionOf(given, thread), thread),
    );

  function view<K extends string>(kind: K): ViewOf<K> {
    const { game } = table;
    if (isOfKind(game, kind)) return game.view;
    throw new Error(`Not a game of ${kind}`);
  }
  const board = (): ViewOf<'connect-four'>['board'] => view('connect-four').board;
  const seat = (): number => table.game.seat ?? 0;
  const legalActions = (): object[] => {
    const actions = table.game.legalActions?.filter(({ type }) => type !== 'resign');
    if (!actions)
      throw new Mistake('This game does not list its actions, so blocks cannot play it.');
    return actions;
  };

  const all: Record<string, Operation> = {
    battleship_place: rpc('placeShip', (given) => ({
      ship: word(given, 'SHIP'),
      ...cell(given),
      facing: word(given, 'FACING'),
    })),
    battleship_start: rpc('start', () => ({})),
    battleship_fire: rpc('fire', cell),
    battleship_active_ships: asking((given) => service().activeShips(word(given, 'ROLE'))),
    battleship_all_ships: asking(() => service().allShips()),
    battleship_ship_length: asking((given) => service().shipLength(word(given, 'SHIP'))),
    battleship_restart: asking(async (_, { turn }) => {
      if (++restarts > MOST_RESTARTS) {
        throw new Mistake(`A program can restart ${MOST_RESTARTS} times. Press Run to play more.`);
      }
      await table.restart();
      if (turn) turn.isAnswered = true;
    }),

    four_drop: playing((given) => ({ type: 'drop', column: given.whole('COLUMN') })),
    four_free_columns: (_, thread) =>
      copy(
        board()[0]?.flatMap((disc, n) => (disc === null ? [n + 1] : [])),
        thread,
      ),
    four_disc(given) {
      const disc = board()[given.whole('ROW') - 1]?.[given.whole('COLUMN') - 1];
      if (typeof disc === 'number') return disc === seat() ? 'mine' : 'theirs';
      return disc === null ? 'empty' : 'outside';
    },
    four_wins(given, { spend }) {
      const isMe = oneOf(given, 'WHO', ['me', 'them']) === 'me';
      spend(10);
      return winsFor(view('connect-four'), given.whole('COLUMN'), isMe ? seat() : 1 - seat());
    },
    four_columns: () => board()[0]?.length ?? 0,
    four_rows: () => board().length,

    hunt_move: playing((given) => ({ type: 'move', room: given.whole('ROOM') })),
    hunt_shoot: playing((given) => ({ type: 'shoot', room: given.whole('ROOM') })),
    hunt_room: () => view('treasure-hunt').room,
    hunt_exits: (_, thread) => copy(view('treasure-hunt').exits, thread),
    hunt_senses: (given) =>
      view('treasure-hunt').senses.includes(oneOf(given, 'HAZARD', ['guard', 'pit', 'bats'])),

    // What is sent is the server's own copy, so a program can make up no action.
    game_play: playing((given, thread) => {
      const wanted = given.value('ACTION');
      const action = legalActions().find((each) => same(fromJson(each), wanted, thread.spend));
      if (action) return action;
      throw malformed(`${show(wanted)} is not one of the legal actions now`);
    }),
    game_legal_actions: (_, thread) => copy(legalActions(), thread),
    game_view: (_, thread) => copy(table.game.view, thread),
    game_seat: seat,
    game_part(given) {
      const [thing, name] = [given.value('THING'), word(given, 'NAME')];
      if (!(thing instanceof Map)) throw needs('something with parts, such as an action', thing);
      const part = thing.get(name);
      if (part !== undefined) return part;
      throw new Mistake(
        `It has no part "${name}". Its parts are: ${[...thing.keys()].join(', ')}.`,
      );
    },
  };

  const own = Object.entries(gameBlocksOf(table.game.kind)).flatMap(([type, { shape }]) => {
    const operation = shape === 'menu' ? choice : all[type.replace(ANSWER, '')];
    return operation ? [[type, operation] as const] : [];
  });
  return Object.fromEntries(own);
}

const notYourTurn = new Problem(409, 'not-your-turn', "It's not your turn!");

const choice: Operation = (given) => given.field('CHOICE').slice(0, LONGEST_WORD);

function word(given: Sockets, name: string): string {
  return given.text(name).slice(0, LONGEST_WORD);
}

function cell(given: Sockets): { row: number; column: number } {
  return { row: given.whole('ROW'), column: given.whole('COLUMN') };
}

function oneOf<Word extends string>(given: Sockets, name: string, words: Word[]): Word {
  const found = words.find((each) => each === given.value(name));
  if (!found) throw needs(words.map((each) => `"${each}"`).join(' or '), given.value(name));
  return found;
}

/** A program may change what it is given, so it gets its own. */
function copy(json: unknown, thread: Thread): Value {
  const value = fromJson(json);
  const size = sizeOf([value]);
  thread.spend(size);
  thread.allot(size);
  return value;
}
