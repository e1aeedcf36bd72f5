// Speaks boardgame.io's protocol directly. Its own client would run the game again for each player.
import type { State } from 'boardgame.io';
import { io, type Socket } from 'socket.io-client';
import { itemAt } from '../../src/engine/lists.ts';
import type { Contender } from '../speed/contender.ts';
import { fetchJson } from '../support/wire.ts';
import { startPeer } from './start.ts';

const LOBBY = '/games/connect-four';

function sync(
  url: string,
  matchID: string,
  playerID?: string,
  credentials?: string,
): Promise<{ socket: Socket; state: State }> {
  const options = { transports: ['websocket'], forceNew: true, reconnection: false };
  const socket = io(`${url}/connect-four`, options);
  return new Promise((resolve, reject) => {
    socket.on('connect_error', reject);
    socket.on('sync', (_: string, { state }: { state: State }) => resolve({ socket, state }));
    socket.emit('sync', matchID, playerID, credentials, 2);
  });
}

export const boardgame: Contender = {
  start: () => startPeer('boardgame'),

  async open([url], _table, { see }) {
    const { matchID } = await fetchJson<{ matchID: string }>({ url }, `${LOBBY}/create`, {
      numPlayers: 2,
    });
    const join = async (playerID: string): Promise<{ socket: Socket; credentials: string }> => {
      const { playerCredentials: credentials } = await fetchJson<{ playerCredentials: string }>(
        { url },
        `${LOBBY}/${matchID}/join`,
        { playerID, playerName: `player${playerID}` },
      );
      const { socket } = await sync(url, matchID, playerID, credentials);
      socket.on('update', (_: string, { _stateID, ctx }: State) => {
        see(Number(playerID), _stateID, ctx.gameover !== undefined);
      });
      return { socket, credentials };
    };
    const players = [await join('0'), await join('1')];
    return {
      gameId: matchID,
      drop(seat, column, moves) {
        const { socket, credentials } = itemAt(players, seat);
        const playerID = String(seat);
        const payload = { type: 'drop', args: [column], playerID, credentials };
        socket.emit('update', { type: 'MAKE_MOVE', payload }, moves, matchID, playerID);
      },
      close: () => players.forEach(({ socket }) => socket.close()),
    };
  },

  async storedMoves(url, matchID) {
    const { socket, state } = await sync(url, matchID);
    socket.close();
    return state._stateID;
  },
};
