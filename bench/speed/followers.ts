// Players who follow one game's events.
import { randomUUID } from 'node:crypto';
import type { Tagged } from '../../src/engine/rules.ts';
import type { Tail } from '../../src/protocol/game.ts';
import { type Caller, fetchJson, follow, type Socket } from '../support/wire.ts';
import type { Seating, Transport } from './parlour.ts';

/** One frame each way for a move. With `keys`, it has an idempotency key and says its turn. */
export function overSocket({ keys }: { keys: boolean }): Transport {
  return {
    async connect(seating) {
      const socket = await followGame(seating);
      return {
        drop(column, turns) {
          const action = { type: 'drop', column };
          const frame = { type: 'act', gameId: seating.gameId, action } as const;
          socket.send(keys ? { ...frame, turns, idempotencyKey: randomUUID() } : frame);
        },
        close: () => socket.close(),
      };
    },
  };
}

/** Acts over HTTP, and hears over a socket. */
export const asPages: Transport = {
  async connect(seating) {
    const { caller, gameId, players } = seating;
    const socket = await followGame(seating);
    return {
      drop: (column, turns) =>
        void postDrop(caller, gameId, column, `turns=${turns}`).catch(players.fail),
      close: () => socket.close(),
    };
  },
};

/** An action, and then a long poll for the reply's events. */
export const byLongPolls: Transport = {
  async connect(seating) {
    const { caller, gameId, seat, players } = seating;
    const [path, receive] = [`/api/games/${gameId}/events`, countMoves(seating)];
    const poll = async (after: number): Promise<void> =>
      receive((await fetchJson<Tail>(caller, `${path}?after=${after}&wait=30`)).events);
    const drop = async (column: number, turns: number): Promise<void> => {
      const { events, cursor } = await postDrop(caller, gameId, column, `turns=${turns}`);
      receive(events);
      if (!endsGame(events)) await poll(cursor);
    };
    const { cursor } = await fetchJson<Tail>(caller, path);
    if (seat === 1) poll(cursor).catch(players.fail);
    return {
      drop: (column, turns) => void drop(column, turns).catch(players.fail),
      close: () => undefined,
    };
  },
};

export function postDrop<T = Tail>(
  caller: Caller,
  gameId: string,
  column: number,
  query: string,
): Promise<T> {
  const keyed = { ...caller, idempotencyKey: randomUUID() };
  return fetchJson<T>(keyed, `/api/games/${gameId}/actions?${query}`, { type: 'drop', column });
}

export function endsGame(events: Tagged[]): boolean {
  return events.some(({ type }) => type === 'ended');
}

function followGame(seating: Seating): Promise<Socket> {
  const receive = countMoves(seating);
  return follow(
    seating.caller,
    seating.gameId,
    (frame) => {
      if (frame.type === 'events') receive(frame.events);
    },
    seating.players.fail,
  );
}

function countMoves({ seat, players }: Seating): (events: Tagged[]) => void {
  let moves = 0;
  return (events) => {
    for (const { type } of events) if (type === 'dropped') moves += 1;
    players.see(seat, moves, endsGame(events));
  };
}
