import { Client, type Waiting } from '../../client/client.ts';
import type { Update } from '../../protocol/game.ts';
import type { News, ServerFrame } from '../../protocol/live.ts';
import { Problem } from '../../protocol/problem.ts';
import { isRefusal, pause } from './backoff.ts';
import { closeIdleConnections } from './idle-connections.ts';
import { keepPolling } from './poll.ts';
import { Socket } from './socket.ts';

const NEWS_EVERY_MS = 5000;
/** A rematch offer is not an event, so one made between two polls waits for the second to end. */
const ENDED_WAIT_SECONDS = 2;
const CHECK_WITHIN_MS = 1500;

export type Connection = 'connecting' | 'connected' | 'lost' | 'logged-out';

export interface Follower {
  /** The last event that the follower has. It is asked for again at each reconnection. */
  readonly cursor: number;
  /** Whether a dead line could be costing the user time on a clock. */
  readonly isHurried?: boolean;
  receive(update: Update): void;
  /** The game cannot be followed any longer. */
  fail(problem: Problem): void;
}

let shared: Live | undefined;

/** The one line that all of a page's scripts share. */
export function tabLive(): Live {
  return (shared ??= new Live());
}

/** A tab's line to the server: one WebSocket or, while that is down, polls. */
export class Live {
  private connection: Connection = 'connecting';
  private readonly client = new Client();
  private readonly followers = new Map<string, Follower>();
  private readonly newsListeners: ((news: News | null) => void)[] = [];
  private readonly connectionListeners = new Set<(connection: Connection) => void>();
  private polls: AbortController | null = null;
  /** Runs from a check until the server is heard from. */
  private doubt?: ReturnType<typeof setTimeout>;

  private readonly socket: Socket = new Socket({
    opened: () => {
      this.stopPolling();
      this.become('connected');
      for (const [gameId, follower] of this.followers) this.start(gameId, follower);
      this.tell(null);
    },
    received: (frame) => this.receive(frame),
    closed: () => this.startPolling(),
    loggedOut: () => this.logOut(),
    isHurried: () => [...this.followers.values()].some(({ isHurried }) => isHurried),
  });

  /** Sends the follower each of the game's events once and in order, with the game's summary. */
  follow(gameId: string, follower: Follower): void {
    this.followers.set(gameId, follower);
    this.start(gameId, follower);
  }

  unfollow(gameId: string): void {
    this.followers.delete(gameId);
    if (this.polls) this.restartPolling();
    else this.socket.send({ type: 'unfollow', gameId });
  }

  /**
   * News of the user's games, other than those followed. `null` means that some may have been
   * missed, so look again: it comes on each connection, and every few seconds without a socket.
   */
  onNews(listener: (news: News | null) => void): void {
    if (this.newsListeners.push(listener) === 1 && this.polls) this.pollNews(this.polls.signal);
    else if (this.connection === 'connected') listener(null);
  }

  /** Returns the way to stop listening. */
  onConnection(listener: (connection: Connection) => void): () => void {
    this.connectionListeners.add(listener);
    if (this.connection !== 'connecting') listener(this.connection);
    return () => this.connectionListeners.delete(listener);
  }

  /** For when news is overdue: asks the server for a word, and reconnects if none comes soon. */
  check(): void {
    if (this.doubt !== undefined || this.connection === 'logged-out') return;
    this.doubt = setTimeout(() => void this.reconnect(), CHECK_WITHIN_MS);
    this.socket.send({ type: 'ping' });
  }

  private async reconnect(): Promise<void> {
    this.doubt = undefined;
    this.socket.drop();
    await closeIdleConnections();
    if (this.polls) this.restartPolling();
  }

  private start(gameId: string, follower: Follower): void {
    if (!this.polls) {
      this.socket.send({ type: 'follow', gameId, after: follower.cursor, summary: true });
      return;
    }
    let hasEnded = false;
    const ask = async ({ wait, signal }: Waiting): Promise<void> => {
      const waiting = { wait: wait && hasEnded ? ENDED_WAIT_SECONDS : wait, signal };
      const query = { after: follower.cursor, summary: true, ...waiting };
      const update = await this.client.events(gameId, query);
      hasEnded = Boolean(update.summary?.game.result);
      follower.receive(update);
      this.become('connected');
    };
    this.poll(ask, this.polls.signal, gameId);
  }

  private pollNews(stop: AbortSignal): void {
    const ask = async ({ wait = 0, signal }: Waiting): Promise<void> => {
      if (wait > 0) await pause(NEWS_EVERY_MS);
      await this.client.call('GET', ['session'], { signal });
      this.become('connected');
      this.tell(null);
    };
    this.poll(ask, stop);
  }

  private poll(ask: (waiting: Waiting) => Promise<void>, stop: AbortSignal, gameId = ''): void {
    const failed = (): void => this.become('lost');
    void keepPolling({ ask, failed, refused: (problem) => this.refuse(gameId, problem) }, stop);
  }

  private receive(frame: ServerFrame): void {
    this.become('connected');
    if (frame.type === 'events') this.followers.get(frame.gameId)?.receive(frame);
    if (frame.type === 'news') this.tell(frame);
    if (frame.type === 'problem') {
      const problem = new Problem(frame.status, frame.code, frame.detail);
      if (isRefusal(problem)) this.refuse(frame.gameId ?? '', problem);
      else this.socket.drop();
    }
  }

  private refuse(gameId: string, problem: Problem): void {
    if (problem.status === 401) {
      this.logOut();
      return;
    }
    this.followers.get(gameId)?.fail(problem);
    this.followers.delete(gameId);
  }

  private startPolling(): void {
    if (this.polls) return;
    this.polls = new AbortController();
    for (const [gameId, follower] of this.followers) this.start(gameId, follower);
    if (this.newsListeners.length > 0) this.pollNews(this.polls.signal);
  }

  private restartPolling(): void {
    this.stopPolling();
    this.startPolling();
  }

  private stopPolling(): void {
    this.polls?.abort();
    this.polls = null;
  }

  private logOut(): void {
    this.socket.stop();
    this.stopPolling();
    this.become('logged-out');
  }

  private tell(news: News | null): void {
    for (const listener of this.newsListeners) listener(news);
  }

  private become(connection: Connection): void {
    clearTimeout(this.doubt);
    this.doubt = undefined;
    if (connection === this.connection) return;
    this.connection = connection;
    for (const listener of this.connectionListeners) listener(connection);
  }
}
