import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import { itemAt } from '../../src/engine/lists.ts';
import type { Contender } from '../speed/contender.ts';
import { startPeer } from './start.ts';

interface State {
  moves: number;
  over: boolean;
}

async function synced(joining: Promise<Room>): Promise<Room> {
  const room = await joining;
  room.reconnection.enabled = false;
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

export function colyseus(flags: string[]): Contender {
  return {
    start: () => startPeer('colyseus', flags),

    async open([url], _table, { see }) {
      const client = new Client(url);
      const first = await synced(client.create('connect-four'));
      const rooms = [first, await synced(client.joinById(first.roomId))];
      for (const [seat, room] of rooms.entries()) {
        room.onStateChange(({ moves, over }: State) => see(seat, moves, over));
      }
      return {
        gameId: first.roomId,
        drop: (seat, column) => itemAt(rooms, seat).send('drop', column),
        close: () => rooms.forEach((room) => room.connection.isOpen && void room.leave()),
      };
    },

    async storedMoves(url, roomId) {
      try {
        const { moves }: State = (await synced(new Client(url).joinById(roomId))).state;
        return moves;
      } catch (error) {
        if (error instanceof MatchMakeError && error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID)
          return 0;
        throw error;
      }
    },
  };
}
