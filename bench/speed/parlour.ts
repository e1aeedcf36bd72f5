import type { Tagged } from '../../src/engine/rules.ts';
import { itemAt, range } from '../../src/engine/lists.ts';
import type { Game, Tail } from '../../src/protocol/game.ts';
import type { Scratch } from '../support/scratch.ts';
import { newPlayers, startParlour } from '../support/server.ts';
import { type Caller, fetchJson, follow } from '../support/wire.ts';
import type { Contender, Players, Table } from './contender.ts';
import { TABLES } from './wave.ts';

/** One player's line to a game. */
interface Line {
  act(action: Tagged): void;
  close(): void;
}

type Transport = (
  caller: Caller,
  gameId: string,
  receive: (events: Tagged[]) => void,
  fail: Players['fail'],
  seat: number,
) => Promise<Line>;

export const overSocket: Transport = async (caller, gameId, receive, fail) => {
  const socket = await follow(
    caller,
    gameId,
    (frame) => {
      if (frame.type === 'events') receive(frame.events);
    },
    fail,
  );
  return {
    act: (action) => socket.send({ type: 'act', gameId, action }),
    close: () => socket.close(),
  };
};

/** Two requests a move: the action, and then a long poll for the reply. */
export const overHttp: Transport = async (caller, gameId, receive, fail, seat) => {
  const path = `/api/games/${gameId}`;
  const poll = async (after: number): Promise<void> => {
    receive((await fetchJson<Tail>(caller, `${path}/events?after=${after}&wait=30`)).events);
  };
  const act = async (action: Tagged): Promise<void> => {
    const { events, cursor } = await fetchJson<Tail>(caller, `${path}/actions`, action);
    receive(events);
    if (!endsGame(events)) await poll(cursor);
  };
  const { cursor } = await fetchJson<Tail>(caller, `${path}/events`);
  if (seat === 1) poll(cursor).catch(fail);
  return { act: (action) => void act(action).catch(fail), close: () => undefined };
};

function endsGame(events: Tagged[]): boolean {
  return events.some(({ type }) => type === 'ended');
}

/** Connects the caller in each seat to a game. */
export async function sitDown(
  transport: Transport,
  callers: Caller[],
  gameId: string,
  { see, fail }: Players,
): Promise<Table> {
  const lines = await Promise.all(
    callers.map((caller, seat) => {
      let moves = 0;
      const receive = (events: Tagged[]): void => {
        for (const { type } of events) if (type === 'dropped') moves += 1;
        see(seat, moves, endsGame(events));
      };
      return transport(caller, gameId, receive, fail, seat);
    }),
  );
  return {
    gameId,
    drop(seat, column) {
      const action = { type: 'drop', column };
      itemAt(lines, seat).act(action);
    },
    close: () => lines.forEach((line) => line.close()),
  };
}

/** The built server, with two users for each table. With two nodes, they use one each. */
export async function parlour(
  transport: Transport,
  database: Scratch,
  nodes = 1,
): Promise<Contender> {
  const tokens = await newPlayers(database.flags, 2 * TABLES);
  const flags = [...database.flags, '--no-rate-limit'];
  return {
    pids: database.pids,
    start: (nodeFlags) => Promise.all(range(1, nodes).map(() => startParlour(flags, nodeFlags))),

    async open(urls, table, players) {
      const callers = urls.map((url, seat) => ({ url, token: itemAt(tokens, 2 * table + seat) }));
      const terms = { kind: 'connect-four', opponent: `player${2 * table + 1}` };
      const { id: gameId } = await fetchJson<Game>(itemAt(callers, 0), '/api/games', terms);
      return sitDown(transport, callers, gameId, players);
    },

    async storedMoves(url, gameId) {
      return (await fetchJson<Game>({ url, token: tokens[0] }, `/api/games/${gameId}`)).turns;
    },
  };
}
