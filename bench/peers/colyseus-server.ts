import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CELLS, EMPTY, landingCell, winsAt } from './board.ts';

const immediate = process.argv.includes('--immediate');

const State = schema(
  {
    board: t.array('int8'),
    moves: t.uint8().default(0),
    winner: t.int8().default(EMPTY),
    over: t.boolean().default(false),
  },
  'State',
);

class ConnectFour extends Room {
  override maxClients = 2;
  override state = new State();
  private readonly seats: string[] = [];

  override onCreate(): void {
    this.state.board.push(...Array<number>(CELLS).fill(EMPTY));
    this.onMessage('drop', (client, column: unknown) => this.drop(client, column));
  }

  override onJoin({ sessionId }: Client): void {
    this.seats.push(sessionId);
  }

  private drop({ sessionId }: Client, column: unknown): void {
    const { state } = this;
    const seat = state.moves % 2;
    const cell = landingCell(state.board, column);
    if (state.over || this.seats[seat] !== sessionId || cell === null) return;
    state.board[cell] = seat;
    state.moves += 1;
    if (winsAt(state.board, cell)) state.winner = seat;
    state.over = state.winner !== EMPTY || state.moves === CELLS;
    if (immediate) this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('connect-four', ConnectFour);
await server.listen(0, '127.0.0.1');
const address = http.address();
if (typeof address === 'object') console.log(`running at http://127.0.0.1:${address?.port}`);
