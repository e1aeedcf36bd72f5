import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { Problem } from '../../src/protocol/problem.ts';
import { emptyDatabase } from '../support/database.ts';
import { fleetInRows } from '../support/games.ts';
import { dropListeners } from '../support/nodes.ts';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
import { reconnect, signUp } from '../support/users.ts';

const NODES = [0, 1, 2];

test('through races, kills and lost notices, every follower sees exactly the stored events', async () => {
  const { databaseUrl, flags } = await emptyDatabase();
  const serve = (...more) => serveParlour([...flags, '--no-rate-limit', ...more]);
  const nodes = await Promise.all(NODES.map(() => serve()));
  const users = [];
  for (const name of ['ada', 'bob', 'eve']) {
    const user = await signUp(nodes[0].url, name);
    users.push(nodes.map(({ url }) => reconnect(user, url)));
  }
  const ids = [];
  for (const n of range(0, 3)) {
    ids.push((await users[0][0].createGame({ kind: 'battleship', opponent: 'bob' })).id);
    await users[n % 2][n % 3].game(ids[n]);
  }

  // Each user follows every game on every node, and comes back where they left off.
  const followers = users.flatMap((user) =>
    NODES.map((node) => ({ client: user[node], node, sockets: [] })),
  );
  const seen = ({ sockets }, id) =>
    sockets
      .flatMap(({ frames }) => frames)
      .flatMap((frame) => (frame.type === 'events' && frame.gameId === id ? frame.events : []));
  const follow = async (follower) => {
    await follower.sockets.at(-1)?.closed;
    const live = await openSocket(follower.client);
    live.socket.on('error', () => undefined);
    for (const id of ids)
      live.send({ type: 'follow', gameId: id, after: seen(follower, id).length });
    follower.sockets.push(live);
  };
  await Promise.all(followers.map(follow));

  const answers = [];
  /** Gives the answer or the refusal's code. If the node is down, asks the next with the same key. */
  async function send(id, seat, node, action, key) {
    try {
      const answer = await users[seat][node % 3].act(id, action, key);
      answers.push({ id, seat, events: answer.events });
      return answer;
    } catch (error) {
      return error instanceof Problem ? error.code : send(id, seat, node + 1, action, key);
    }
  }

  let isOver = false;
  const shots = ids.map(() => 0);
  async function play(id, n) {
    const random = seededRandom(n + 1);
    const placing = [0, 1].flatMap((seat) =>
      fleetInRows().map((action) => send(id, seat, random(3), action, action.ship)),
    );
    for (const answer of await Promise.all(placing)) expect(answer).toHaveProperty('events');
    await send(id, 0, random(3), { type: 'start' }, 'start');
    // From the empty end of the board, so that the game lasts. Each shot races a twin and a rival.
    const unshot = [0, 1].map(() => range(0, 99));
    for (let turn = 0; !isOver && turn < 90; turn++) {
      const [seat, node] = [turn % 2, random(3)];
      const cells = unshot[seat].splice(-2);
      const fire = (which, at) => {
        const cell = { row: 1 + Math.floor(cells[which] / 10), column: 1 + (cells[which] % 10) };
        return send(id, seat, at, { type: 'fire', ...cell }, `${turn} ${which}`);
      };
      const [shot, twin, rival] = await Promise.all([
        fire(0, node),
        fire(0, node + 1),
        fire(1, random(3)),
      ]);
      expect(twin).toEqual(shot);
      expect([shot, rival].filter((each) => typeof each === 'string')).toEqual(['not-your-turn']);
      shots[n] += 1;
      await sleep(random(60));
    }
    // With no fault left to wake them, the followers must hear of the ending by its notice.
    await faults;
    await send(id, random(2), random(3), { type: 'resign' }, 'resign');
  }

  async function makeFaults() {
    const random = seededRandom(0);
    for (const fault of ['deafen', 'kill', 'deafen', 'kill', 'deafen']) {
      await sleep(200 + random(300));
      if (fault === 'deafen') {
        expect(await dropListeners(databaseUrl)).toBeGreaterThan(0);
        continue;
      }
      const node = pick(NODES, random);
      await nodes[node].kill();
      nodes[node] = await serve('--port', new URL(nodes[node].url).port);
      await Promise.all(followers.filter((each) => each.node === node).map(follow));
    }
    await sleep(1500);
    isOver = true;
  }
  const faults = makeFaults();
  await Promise.all([faults, ...ids.map(play)]);

  // A node that has nothing cached says what is stored.
  const { url } = await serve();
  for (const [n, id] of ids.entries()) {
    const reading = users.map(([user]) => reconnect(user, url).events(id));
    const stored = (await Promise.all(reading)).map(({ events }) => events);
    expect(await reconnect(users[0][0], url).game(id)).toMatchObject({
      turns: shots[n],
      status: 'ended',
    });
    for (const [place, follower] of followers.entries()) {
      await expect.poll(() => seen(follower, id)).toEqual(stored[Math.floor(place / 3)]);
    }
    for (const { seat, events } of answers.filter((answer) => answer.id === id)) {
      expect(events).toEqual(events.map(({ seq }) => stored[seat][seq - 1]));
    }
  }
});
