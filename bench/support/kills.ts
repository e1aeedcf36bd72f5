import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../src/client/client.ts';
import { itemAt, range, sum } from '../../src/engine/lists.ts';
import { pick, type Random, seededRandom } from '../../src/engine/random.ts';
import { emptyBoard, openColumns } from '../../src/kinds/connect-four/solver/position.ts';
import { fold } from '../../src/kinds/connect-four/state.ts';
import { Problem } from '../../src/protocol/problem.ts';
import { newToken, startParlour } from './server.ts';

const TABLES = 20;

interface Outcome {
  games: number;
  acknowledged: number;
  /** Requests that a kill cut off, and that were sent again. */
  retried: number;
  /** Each game whose stored moves are not exactly the acknowledged ones. */
  wrong: string[];
}

/** Plays Connect 4 at twenty tables, kills the server again and again, and then checks every game. */
export async function killUnderLoad(database: string[], kills: number): Promise<Outcome> {
  const flags = [...database, '--no-rate-limit'];
  let server = await startParlour(flags);
  try {
    const { url } = server;
    const tokens = [await newToken(url, 'ada'), await newToken(url, 'bob')];
    const load = new Load(tokens.map((token) => new Client({ server: url, token })));
    const tables = Promise.allSettled(range(1, TABLES).map((n) => load.play(seededRandom(n))));
    const random = seededRandom(0);
    for (let killed = 0; killed < kills; killed++) {
      const enough = load.acknowledged() + 50 + random(300);
      while (load.acknowledged() < enough && !load.stopped) await sleep(random(5));
      await server.kill();
      server = await startParlour([...flags, '--port', new URL(url).port]);
    }
    load.stopped = true;
    for (const table of await tables) if (table.status === 'rejected') throw table.reason;
    // Once more, so that what is checked comes from the disk.
    await server.kill();
    server = await startParlour([...flags, '--port', new URL(url).port]);
    return await load.check();
  } finally {
    await server.kill();
  }
}

class Load {
  stopped = false;
  private readonly moves = new Map<string, string>();
  private readonly cutOff = new Set<unknown>();

  constructor(private readonly players: Client[]) {}

  acknowledged(): number {
    return sum([...this.moves.values()].map(({ length }) => length));
  }

  async play(random: Random): Promise<void> {
    try {
      while (!this.stopped) await this.playGame(random);
    } finally {
      this.stopped = true;
    }
  }

  async check(): Promise<Outcome> {
    const wrong: string[] = [];
    for (const [id, acknowledged] of this.moves) {
      const game = await this.persist(() => itemAt(this.players, 0).game(id));
      const stored = game.kind === 'connect-four' ? game.view.moves : '';
      if (stored !== acknowledged || game.turns !== stored.length) {
        wrong.push(`${id}: acknowledged ${acknowledged}, stored ${stored}`);
      }
    }
    const retried = this.cutOff.size;
    return { games: this.moves.size, acknowledged: this.acknowledged(), retried, wrong };
  }

  private async playGame(random: Random): Promise<void> {
    const { id } = await this.persist(() =>
      itemAt(this.players, 0).createGame({ kind: 'connect-four', opponent: 'bob' }),
    );
    let view = emptyBoard;
    for (let over = false; !over && !this.stopped;) {
      const turn = view.moves.length;
      const action = { type: 'drop', column: pick(openColumns(view), random) } as const;
      const player = itemAt(this.players, turn % 2);
      const { events } = await this.persist(() => player.act(id, action, `turn ${turn}`));
      for (const event of events) if (event.type === 'dropped') view = fold.evolve(view, event);
      this.moves.set(id, view.moves);
      over = events.some(({ type }) => type === 'ended');
    }
  }

  /** Tries until the server is back. A refusal would mean a lost or doubled move, so it is thrown. */
  private async persist<T>(request: () => Promise<T>): Promise<T> {
    for (let tries = 0; ; tries++) {
      try {
        return await request();
      } catch (error) {
        if (error instanceof Problem || tries === 600) throw error;
        this.cutOff.add(request);
        await sleep(100);
      }
    }
  }
}
