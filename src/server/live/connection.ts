import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyBaseLogger } from 'fastify';
import type { Login } from '../../accounts/logins.ts';
import type { UpdateQuery } from '../../play/games.ts';
import type { Tail } from '../../protocol/game.ts';
import {
  type Cause,
  ClientFrame,
  type LoggedOutCode,
  type ServerFrame,
} from '../../protocol/live.ts';
import { isRecord, makeParser } from '../../protocol/parse.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import type { User } from '../../store/users.ts';
import type { Parlour } from '../parlour.ts';
import { toProblem } from '../problems.ts';
import type { Feeds } from './feeds.ts';
import { textFrame } from './text-frame.ts';

/** A reader that is further behind than this is dropped. */
const MOST_UNSENT_BYTES = 8 * 1024 * 1024;
const MOST_FOLLOWED_GAMES = 500;
const LOGGED_OUT: LoggedOutCode = 4401;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;

type ActFrame = Extract<ClientFrame, { type: 'act' }>;

const parseFrame = makeParser(ClientFrame, 'A frame');

/** One socket: the games that it follows, its user's news, and the actions sent on it. */
export class Connection {
  private readonly user: User;
  /** For each game, the function that stops following it. */
  private readonly followed = new Map<string, () => void>();
  private unanswered = 0;
  /** How many actions are waiting for their user's share of the main thread. */
  private waiting = 0;
  private answeredPing = true;
  /** Set once the server is stopping. */
  private whenAnswered: (() => void) | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Writable,
    login: Login,
    private readonly parlour: Parlour,
    private readonly feeds: Feeds,
    private readonly log: FastifyBaseLogger,
  ) {
    this.user = login.user;
    const { notices } = parlour.database;
    const stops = [
      parlour.logins.watch(
        login,
        () => socket.close(LOGGED_OUT, 'Logged out'),
        (error) => this.giveUp(error),
      ),
      notices.listen('news', this.user.id, (notice) => {
        if (notice?.topic !== 'news') this.inBackground(this.sendTurns());
        else if (!this.followed.has(notice.news.gameId))
          this.send({ type: 'news', ...notice.news });
      }),
    ];
    socket.on('message', (data: Buffer) => {
      if (!this.whenAnswered && socket.readyState === socket.OPEN) this.receive(data.toString());
    });
    socket.on('pong', () => (this.answeredPing = true));
    socket.once('close', () => {
      for (const stop of [...stops, ...this.followed.values()]) stop();
    });
    this.inBackground(this.sendTurns());
  }

  /** Drops the socket if it did not answer the ping of the last call. */
  checkPulse(): void {
    if (this.answeredPing) this.socket.ping();
    else this.socket.terminate();
    this.answeredPing = false;
  }

  /** For a server that is stopping: takes no more frames, answers those it has, and closes. */
  async close(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.whenAnswered = resolve;
      if (this.unanswered === 0) resolve();
    });
    this.socket.close(GOING_AWAY);
  }

  private receive(text: string): void {
    const input = parseJson(text);
    try {
      this.parlour.limits.requests.spend(this.user.id);
      if (input === undefined) throw malformed('The frame is not valid JSON');
      this.answer(parseFrame(input));
    } catch (error) {
      this.sendProblem(error, causeOf(input));
    }
  }

  private answer(frame: ClientFrame): void {
    switch (frame.type) {
      case 'follow':
        this.follow(frame.gameId, { after: frame.after ?? 0, summary: frame.summary });
        break;
      case 'unfollow':
        this.unfollow(frame.gameId);
        break;
      case 'act':
        void this.act(frame);
        break;
      case 'ping':
        this.send({ type: 'pong' });
    }
  }

  private async act(frame: ActFrame): Promise<void> {
    const { gameId, ref } = frame;
    this.unanswered += 1;
    try {
      const tail = await this.submit(frame);
      if (ref !== undefined) this.send({ type: 'acted', gameId, ref, ...tail });
    } catch (error) {
      this.sendProblem(error, { request: 'act', gameId, ref });
    }
    if (--this.unanswered === 0) this.whenAnswered?.();
  }

  /** An action that must load its game takes a slot, and those behind it keep their order. */
  private submit(frame: ActFrame): Promise<Tail> {
    const { ledger, mainThread, referee } = this.parlour;
    const act = (): Promise<Tail> => referee.act(frame.gameId, this.user, frame.action, frame);
    if (this.waiting === 0 && ledger.recall(frame.gameId, 0)) return act();
    if (++this.waiting === 1) this.socket.pause();
    return mainThread.run(this.user.id, act).finally(() => {
      if (--this.waiting === 0) this.socket.resume();
    });
  }

  private follow(gameId: string, query: UpdateQuery): void {
    this.unfollow(gameId);
    if (this.followed.size >= MOST_FOLLOWED_GAMES) {
      const detail = `The limit is ${MOST_FOLLOWED_GAMES} games followed on one socket. Unfollow one first.`;
      throw refused('too-many-followed', detail);
    }
    const stop = this.feeds.follow(gameId, this.user, query, {
      write: (frame) => this.write(frame),
      drained: () => new Promise((resolve) => this.wire.write('', () => setImmediate(resolve))),
      fail: (error) => {
        this.unfollow(gameId);
        this.sendProblem(error, { request: 'follow', gameId });
      },
    });
    this.followed.set(gameId, stop);
  }

  private unfollow(gameId: string): void {
    this.followed.get(gameId)?.();
    this.followed.delete(gameId);
  }

  private async sendTurns(): Promise<void> {
    const { games, mainThread } = this.parlour;
    await mainThread.run(this.user.id, async () => {
      for (const gameId of await games.awaiting(this.user)) {
        this.send({ type: 'news', gameId, about: 'turn', yourTurn: true });
      }
    });
  }

  private inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => this.giveUp(error));
  }

  /** After a failure the socket may be missing something, and reconnecting mends that. */
  private giveUp(error: unknown): void {
    this.sendProblem(error, {});
    this.socket.close(TRY_AGAIN_LATER);
  }

  private sendProblem(error: unknown, cause: Cause): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const { status, code, detail } = toProblem(error, this.parlour.database, this.log);
    this.send({ type: 'problem', ...cause, status, code, detail });
  }

  private send(frame: ServerFrame): void {
    this.write(textFrame(frame));
  }

  private write(frame: Buffer): void {
    if (this.wire.writableLength > MOST_UNSENT_BYTES) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.wire.write(frame);
  }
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
