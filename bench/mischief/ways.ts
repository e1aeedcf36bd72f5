import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { itemAt, range } from '../../src/engine/lists.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { randomFleet } from '../../src/kinds/battleship/fleet.ts';
import { levels } from '../../src/engine/computer.ts';
import type { ClientFrame } from '../../src/protocol/live.ts';
import type { Scene } from './scene.ts';

export interface Way {
  /** Makes what the spoiler could have made within the limits, in less time. Returns its ids. */
  prepare?(scene: Scene): Promise<string[]>;
  spoil(scene: Scene, ids: string[]): Promise<unknown>;
  /** How long another user waits for the thing that the spoiler is hogging. */
  ask?: { what: string; time(scene: Scene): Promise<number> };
}

const password = 'for the benchmark';
/** Others at the spoiler's address, who each log in now and then. */
const LATECOMERS = 40;
const place = { type: 'place', ship: 'submarine', row: 1, column: 1, facing: 'west' } as const;
const random = seededRandom(1);

function many<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(range(0, count - 1).map(make));
}

function nth<T>(items: T[], index: number): T {
  return itemAt(items, index % items.length);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A game at the limit of 50,000 events, all from moving one ship about. */
async function longestGame(scene: Scene): Promise<string> {
  const { id } = await scene.spoiler.createGame({ kind: 'battleship', opponent: 'player1' });
  await scene.repeat(id, place, 24_999);
  return id;
}

function readEverything(scene: Scene, ids: string[]): Promise<unknown> {
  const paths = ids.flatMap((id) => [
    `/games/${id}`,
    `/api/games/${id}`,
    `/api/games/${id}/events`,
  ]);
  paths.push('/api/account/games', '/api/turns');
  const follows = range(0, 99).map((n): ClientFrame => ({ type: 'follow', gameId: nth(ids, n) }));
  return Promise.all([
    scene.flood(200, (loop, round) => scene.get(nth(paths, loop + round))),
    many(50, () => scene.socket(follows, 1000)),
  ]);
}

/** A game of Connect 4 that the client plays against the other of the two, and resigns. */
async function shortGame(players: Client[], opponent: string, columns: number[]): Promise<string> {
  const creator = itemAt(players, 0);
  const { id } = await creator.createGame({ kind: 'connect-four', opponent });
  for (const [turn, column] of columns.entries()) {
    await nth(players, turn).act(id, { type: 'drop', column });
  }
  await creator.act(id, { type: 'resign' });
  return id;
}

const computersReply: Way['ask'] = {
  what: "the computer's reply",
  async time({ other }) {
    const { id } = await other.createGame({ kind: 'connect-four', opponent: 'computer-easy' });
    const { cursor } = await other.act(id, { type: 'drop', column: 4 });
    return timed(() => other.events(id, { after: cursor, wait: 30 }));
  },
};

async function tournament(
  api: TournamentClient,
  usernames: string[],
  terms: object,
): Promise<string> {
  const usual = { name: 'Mischief', kind: 'connect-four', format: 'round-robin' } as const;
  const { id } = await api.create({ ...usual, clock: { seconds: 86_400 }, ...terms });
  await api.add(id, usernames);
  await api.start(id);
  return id;
}

function signUp({ url }: Scene, count: number): Promise<string[]> {
  return many(count, async (number) => {
    const credentials = { username: `pupil${number}`, password };
    return (await new Client({ server: url }).signUp(credentials)).username;
  });
}

export const ways: Record<string, Way> = {
  nothing: { spoil: () => Promise.resolve(), ask: computersReply },

  'long-game': { prepare: (scene) => many(1, () => longestGame(scene)), spoil: readEverything },

  // More than the cache holds, so that each is loaded again and again.
  'long-games': { prepare: (scene) => many(7, () => longestGame(scene)), spoil: readEverything },

  polls: {
    prepare: ({ spoiler }) =>
      many(
        190,
        async () => (await spoiler.createGame({ kind: 'battleship', opponent: 'player1' })).id,
      ),
    spoil(scene, ids) {
      const { spoiler } = scene;
      const follows = ids.map((gameId): ClientFrame => ({ type: 'follow', gameId, summary: true }));
      return Promise.all([
        scene.flood(245, () => spoiler.turns({ kind: 'treasure-hunt', wait: 30 })),
        many(50, () => scene.socket(follows, 2000)),
        scene.flood(4, (loop) => spoiler.act(itemAt(ids, loop), place)),
      ]);
    },
  },

  lists: {
    prepare: ({ spoiler }) =>
      many(150, async () => (await spoiler.createGame({ kind: 'connect-four', public: true })).id),
    spoil(scene) {
      const { spoiler } = scene;
      const paths = ['/', '/api/games?limit=200', '/api/turns', '/account', '/docs'];
      const challenge = { kind: 'connect-four', opponent: 'player2', rated: true } as const;
      return Promise.all([
        scene.flood(200, (loop) => scene.get(nth(paths, loop))),
        scene.flood(30, async () => spoiler.deleteGame((await spoiler.createGame(challenge)).id)),
      ]);
    },
  },

  reviews: {
    prepare: ({ spoiler, other }) =>
      many(40, (n) => shortGame([spoiler, other], 'player1', [1 + (n % 7), 1 + random(7), 1])),
    spoil: (scene, ids) =>
      scene.flood(ids.length, (loop) =>
        scene.spoiler.review(itemAt(ids, loop), { after: 2, wait: 30 }),
      ),
    ask: {
      what: 'a first verdict',
      async time({ other }) {
        const hunt = await other.createGame({ kind: 'treasure-hunt', options: { fair: true } });
        await other.act(hunt, { type: 'move', room: itemAt(hunt.view.exits, 0) });
        await other.act(hunt.id, { type: 'resign' });
        return timed(() => other.review(hunt.id, { wait: 30 }));
      },
    },
  },

  computer: {
    prepare: ({ spoiler }) =>
      many(100, async () => {
        const terms = { opponent: 'computer-best', options: { size: 100 } };
        const { id } = await spoiler.createGame({ kind: 'battleship', ...terms });
        for (const ship of randomFleet(100, random))
          await spoiler.act(id, { type: 'place', ...ship });
        while ((await spoiler.game(id)).awaiting.join() !== '0') await sleep(1000);
        return id;
      }),
    spoil: (scene, ids) =>
      scene.flood(ids.length, (loop) => {
        const shot = { type: 'fire', row: 1 + random(100), column: 1 + random(100) } as const;
        return scene.spoiler.act(itemAt(ids, loop), shot);
      }),
    ask: computersReply,
  },

  'computer-tournaments': {
    spoil(scene) {
      const api = new TournamentClient(scene.spoiler);
      const computers = levels.map((level) => `computer-${level}`);
      const terms = { kind: 'battleship', options: { size: 100 } };
      return scene.flood(1, () => tournament(api, computers, terms));
    },
    ask: computersReply,
  },

  'idle-tournaments': {
    async prepare(scene) {
      const [api, usernames] = [new TournamentClient(scene.spoiler), await signUp(scene, 256)];
      return many(20, () => tournament(api, usernames, { format: 'swiss', rounds: 30 }));
    },
    spoil: () => Promise.resolve(),
  },

  'big-tournaments': {
    prepare: (scene) => signUp(scene, 256),
    spoil(scene, usernames) {
      const api = new TournamentClient(scene.spoiler);
      return scene.flood(20, async () => {
        const id = await tournament(api, usernames, { format: 'swiss', rounds: 30 });
        await scene.get(`/tournaments/${id}`);
        await scene.get(`/api/tournaments/${id}/pairings.csv`);
        await api.cancel(id);
      });
    },
  },

  // Beyond the limits, and deaf to being told so.
  floods: {
    spoil(scene) {
      const ignored = (request: Promise<unknown>): Promise<unknown> => request.catch(() => null);
      const guess = { username: 'player1', password: 'a guess' };
      const pings = Array<ClientFrame>(100_000).fill({ type: 'ping' });
      return Promise.all([
        scene.flood(200, () => ignored(scene.get('/api/session'))),
        scene.flood(200, () => ignored(new Client({ server: scene.url }).logIn(guess))),
        many(10, () => scene.socket(pings, 1)),
      ]);
    },
  },

  logins: {
    prepare: async (scene) => (await signUp(scene, 80 + LATECOMERS)).slice(LATECOMERS),
    spoil: (scene, usernames) =>
      Promise.all([
        scene.flood(usernames.length, (loop) =>
          new Client({ server: scene.url }).logIn({ username: itemAt(usernames, loop), password }),
        ),
        scene.flood(1, () =>
          scene.spoiler.createToken('one more').then(() => scene.get('/account')),
        ),
      ]),
    ask: {
      what: 'a login',
      time({ url }) {
        const username = `pupil${random(LATECOMERS)}`;
        return timed(() => new Client({ server: url }).logIn({ username, password }));
      },
    },
  },
};
