import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';
import type { Tagged } from '../../src/engine/rules.ts';
import type { ClientFrame } from '../../src/protocol/live.ts';
import { Problem } from '../../src/protocol/problem.ts';

const PAUSE_AFTER_REFUSAL_MS = 100;

/** A server, the user who spoils it, and another who wants the same things from it. */
export class Scene {
  readonly spoiler: Client;
  readonly other: Client;
  served = 0;
  refused = 0;
  private isOver = false;
  private readonly headers: Record<string, string>;

  constructor(
    readonly url: string,
    [token, othersToken]: string[],
  ) {
    this.spoiler = new Client({ server: url, token });
    this.other = new Client({ server: url, token: othersToken });
    this.headers = { authorization: `Bearer ${token ?? ''}` };
  }

  /** Runs `count` loops at once until the end. A refusal is counted, and only pauses its loop. */
  async loop(
    count: number,
    step: (loop: number, round: number) => Promise<unknown>,
  ): Promise<void> {
    const run = async (loop: number): Promise<void> => {
      for (let round = 0; !this.isOver; round++) {
        await step(loop, round).catch((error: unknown) => this.forgive(error));
      }
    };
    await Promise.all(range(0, count - 1).map(run));
  }

  /** As `loop`, for the spoiler's own requests, which are counted. */
  flood(count: number, step: (loop: number, round: number) => Promise<unknown>): Promise<void> {
    return this.loop(count, (loop, round) => step(loop, round).then(() => (this.served += 1)));
  }

  /** Has the spoiler read a page or an answer, and throws the bytes away. */
  async get(path: string): Promise<void> {
    const response = await fetch(this.url + path, { headers: this.headers });
    await response.body?.pipeTo(new WritableStream());
    if (!response.ok) throw new Problem(response.status, 'refused', path);
  }

  /** A socket of the spoiler's, which sends these frames one after another as the limit allows. */
  async socket(frames: ClientFrame[], everyMs: number): Promise<void> {
    const socket = new WebSocket(`${this.url}/api/live`, { headers: this.headers });
    socket.on('error', () => (this.refused += 1));
    for (const frame of frames) {
      await sleep(everyMs);
      if (this.isOver) return;
      if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(frame));
    }
  }

  /** Has the spoiler take one action over and over, on a socket since that is quickest. */
  async repeat(gameId: string, action: Tagged, times: number): Promise<void> {
    const socket = new WebSocket(`${this.url}/api/live`, { headers: this.headers });
    await once(socket, 'open');
    const frame = JSON.stringify({ type: 'act', gameId, action, ref: 0 } satisfies ClientFrame);
    let left = times;
    await new Promise<void>((resolve, reject) => {
      socket.on('message', (data: Buffer) => {
        if (data.includes('"problem"')) reject(new Error(data.toString()));
        if (!data.includes('"acted"')) return;
        if (--left > 0) socket.send(frame);
        else resolve();
      });
      socket.send(frame);
    });
    socket.close();
  }

  end(): void {
    this.isOver = true;
  }

  private async forgive(error: unknown): Promise<void> {
    if (this.isOver) return;
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    this.refused += 1;
    await sleep(PAUSE_AFTER_REFUSAL_MS);
  }
}
