import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import type { Login } from '../../accounts/logins.ts';
import type { Cause, LoggedOutCode, ServerFrame } from '../../protocol/live.ts';
import { isRecord } from '../../protocol/parse.ts';
import { isProblem, malformed } from '../../protocol/problem.ts';
import { loginOf } from '../callers.ts';
import { repeat } from '../chores.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { toProblem } from '../problems.ts';

const HEARTBEAT_EVERY_MS = 25_000;
/** A reader that is further behind than this is dropped. */
const MOST_UNSENT_BYTES = 8 * 1024 * 1024;
const LOGGED_OUT: LoggedOutCode = 4401;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const AS_TEXT = { binary: false };

/** A user's socket, whatever is said on it. It lasts no longer than their login. */
export class Line {
  readonly user: Login['user'];
  readonly closed: Promise<unknown>;
  private unanswered = 0;
  private answeredPing = true;
  /** Set once the server is stopping. */
  private whenAnswered: (() => void) | null = null;

  constructor(
    readonly socket: WebSocket,
    /** What the socket runs on. */
    readonly connection: Writable,
    login: Login,
    private readonly parlour: Parlour,
    private readonly log: FastifyBaseLogger,
  ) {
    this.user = login.user;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    const stopWatching = parlour.logins.watch(
      login,
      () => socket.close(LOGGED_OUT, 'Logged out'),
      (error) => this.giveUp(error),
    );
    socket.once('close', stopWatching);
    socket.on('pong', () => (this.answeredPing = true));
    socket.on('ping', () => {
      this.countSurplus();
      this.dropIfBehind();
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** What `answer` throws is sent as a problem. A stopping server waits for it, and takes no more. */
  onFrame(answer: (input: unknown) => Promise<void> | void): void {
    const receive = async (text: string): Promise<void> => {
      const input = parseJson(text);
      this.unanswered += 1;
      try {
        this.parlour.limits.requests.spend(this.user.id);
        if (input === undefined) throw malformed('The frame is not valid JSON');
        await answer(input);
      } catch (error) {
        if (isProblem(error, 'too-fast')) this.countSurplus();
        this.sendProblem(error, causeOf(input));
      }
      if (--this.unanswered === 0) this.whenAnswered?.();
    };
    this.socket.on('message', (data: Buffer) => {
      if (!this.whenAnswered && this.isOpen) void receive(data.toString());
    });
  }

  send(frame: ServerFrame): void {
    this.write(JSON.stringify(frame));
  }

  /** `sent` is called once the frame has been sent on, so that a long answer goes as it is read. */
  write(json: string | Buffer, sent?: () => void): void {
    this.dropIfBehind();
    if (this.isOpen) this.socket.send(json, AS_TEXT, sent && (() => setImmediate(sent)));
    else sent?.();
  }

  sendProblem(error: unknown, cause: Cause): void {
    if (!this.isOpen) return;
    const { status, code, detail } = toProblem(error, this.parlour.database, this.log);
    this.send({ type: 'problem', ...cause, status, code, detail });
  }

  /** After a failure the socket may be missing something, and reconnecting mends that. */
  giveUp(error: unknown): void {
    this.sendProblem(error, {});
    this.socket.close(TRY_AGAIN_LATER);
  }

  /** Drops the socket if it did not answer the ping of the last call. */
  checkPulse(): void {
    if (this.answeredPing) this.socket.ping();
    else this.socket.terminate();
    this.answeredPing = false;
  }

  async close(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.whenAnswered = resolve;
      if (this.unanswered === 0) resolve();
    });
    this.socket.close(GOING_AWAY);
  }

  private dropIfBehind(): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
  }

  /** Even a refusal or a pong takes the main thread, so a flood of them ends the socket. */
  private countSurplus(): void {
    try {
      this.parlour.limits.surplusFrames.spend(this.user.id);
    } catch {
      this.socket.terminate();
    }
  }
}

/** Gives the function that takes in a route's sockets. It pings them, and closes them with the app. */
export function keepLines(
  app: App,
  parlour: Parlour,
): (socket: WebSocket, request: FastifyRequest) => Line {
  const lines = new Set<Line>();
  app.addHook('preClose', async () => {
    await Promise.all([...lines].map((line) => line.close()));
  });
  repeat(app, parlour, HEARTBEAT_EVERY_MS, () => {
    for (const line of lines) line.checkPulse();
  });
  return (socket, request) => {
    const line = new Line(socket, request.socket, loginOf(request), parlour, app.log);
    lines.add(line);
    socket.once('close', () => lines.delete(line));
    return line;
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function causeOf(input: unknown): Cause {
  const { type, gameId, ref } = isRecord(input) ? input : {};
  return {
    request: type === 'follow' || type === 'act' ? type : undefined,
    gameId: typeof gameId === 'string' ? gameId : undefined,
    ref: typeof ref === 'number' ? ref : undefined,
  };
}
