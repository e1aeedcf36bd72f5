// Parlour's frames and shared commits, and nothing else: no logins, clocks, lists or results.
import { createServer } from 'node:http';
import Sqlite from 'better-sqlite3';
import { type WebSocket, WebSocketServer } from 'ws';
import { itemAt } from '../../src/engine/lists.ts';
import { textFrame } from '../../src/server/live/text-frame.ts';
import { parseOwnJson } from '../../src/protocol/json.ts';
import { CELLS, EMPTY, landingCell, winsAt } from './board.ts';

interface Game {
  id: number;
  board: number[];
  moves: number;
  over: boolean;
  seats: NodeJS.WritableStream[];
}

interface Frame {
  gameId: string;
  action?: { column: number };
}

const sqlite = new Sqlite(`${itemAt(process.argv, 2)}/bare.db`);
sqlite.exec(`pragma journal_mode = WAL; pragma synchronous = FULL;
  create table if not exists moves (game integer, move integer, events text, primary key (game, move)) without rowid`);
const append = sqlite.prepare('insert into moves values (?, ?, ?)');
const count = sqlite.prepare('select count(*) from moves where game = ?').pluck();
let lastId = Number(sqlite.prepare('select max(game) from moves').pluck().get());

const games = new Map<string, Game>();
let waiting: { game: Game; events: { seq: number; at: string; type: string }[] }[] = [];

const store = sqlite.transaction((group: typeof waiting) => {
  for (const { game, events } of group) append.run(game.id, game.moves, JSON.stringify(events));
});

/** Waits up to four turns of the event loop, while each brings new moves, as `Database` does. */
function gather(known: number, turn = 1): void {
  if (waiting.length === known || turn === 4) commit();
  else setImmediate(gather, waiting.length, turn + 1);
}

function commit(): void {
  const group = waiting;
  waiting = [];
  store(group);
  for (const { game, events } of group) {
    const frame = textFrame({ type: 'events', gameId: `${game.id}`, events, cursor: game.moves });
    for (const wire of game.seats) wire.write(frame);
    if (game.over) games.delete(`${game.id}`);
  }
}

function drop(game: Game, seat: number, column: number): void {
  const cell = landingCell(game.board, column);
  if (game.over || seat !== game.moves % 2 || cell === null) return;
  game.board[cell] = seat;
  game.moves += 1;
  game.over = winsAt(game.board, cell) || game.moves === CELLS;
  const [seq, at] = [game.moves, new Date().toISOString()];
  const dropped = { seq, at, type: 'dropped', seat, cell };
  const events = game.over ? [dropped, { seq: seq + 1, at, type: 'ended' }] : [dropped];
  if (waiting.push({ game, events }) === 1) setImmediate(gather, 1);
}

/** The token is the seat. */
function serve(socket: WebSocket, wire: NodeJS.WritableStream, seat: number): void {
  socket.on('message', (data: Buffer) => {
    const { gameId, action } = parseOwnJson<Frame>(data.toString());
    const game = games.get(gameId);
    if (!game) return;
    if (action) return drop(game, seat, action.column);
    game.seats.push(wire);
    wire.write(textFrame({ type: 'events', gameId, events: [], cursor: 0 }));
  });
}

const http = createServer(({ method, url = '' }, response) => {
  if (method === 'GET') return response.end(JSON.stringify(count.get(Number(url.slice(1)))));
  const id = ++lastId;
  games.set(`${id}`, {
    id,
    board: Array<number>(CELLS).fill(EMPTY),
    moves: 0,
    over: false,
    seats: [],
  });
  return response.end(JSON.stringify(`${id}`));
});
new WebSocketServer({ server: http }).on('connection', (socket, { headers, socket: wire }) =>
  serve(socket, wire, Number(headers.authorization?.at(-1))),
);
http.listen(0, '127.0.0.1', () => {
  const address = http.address();
  if (typeof address === 'object') console.log(`running at http://127.0.0.1:${address?.port}`);
});
