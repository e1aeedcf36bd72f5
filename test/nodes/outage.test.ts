import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf, tally } from '../support/http.ts';
import { startPostgres } from '../support/postgres.js';
import { serveParlour } from '../support/process.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { signUp } from '../support/users.ts';

test('while PostgreSQL is down the answer is 503, and afterwards play goes on', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const { url } = await serveParlour(['--database-url', postgres.url]);
  const health = async () => (await fetch(`${url}/healthz`)).status;
  const [ada, bob] = [await signUp(url, 'ada'), await signUp(url, 'bob')];
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
  await playDrops(id, [ada, bob], '44');

  postgres.stop();
  const calls = [ada.act(id, { type: 'drop', column: 1 }), ada.game(id), ada.games()];
  expect(await tally(calls)).toEqual({ '503 database-unavailable': 3 });
  expect(await health()).toBe(503);

  postgres.start();
  await expect.poll(health).toBe(200);
  expect(await outcomeOf(playDrops(id, [ada, bob], '35'))).toBe('ok');
  expect((await bob.game(id)).view.moves).toBe('4435');
});

/** A way to the test's own database that can fail as a network does, at the next statement named. */
async function startUnreliableLine() {
  const { databaseUrl } = await emptyDatabase();
  const target = new URL(databaseUrl);
  const fault = { event: null, after: null, effect: null, deliver: null };
  const line = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    let sawEvent = false;
    far.pipe(near);
    for (const socket of [near, far]) socket.on('error', () => undefined);
    const hangUp = () => far.end();
    near.on('close', hangUp);
    near.on('data', (data) => {
      sawEvent ||= fault.after !== null && data.includes(fault.event);
      if (!sawEvent || !fault.after || !data.includes(fault.after)) return far.write(data);
      fault.after = null;
      far.unpipe(near);
      if (fault.effect === 'delay') {
        fault.deliver = () => far.resume().end(data);
        return near.off('close', hangUp).destroy();
      }
      far.write(data);
      if (fault.effect === 'cut') far.once('data', () => near.destroy()).resume();
    });
  }).listen(0, '127.0.0.1');
  await once(line, 'listening');
  onTestFinished(() => void line.close());
  const url = Object.assign(new URL(target), { port: line.address().port }).href;
  return { fault, database: { data: '', databaseUrl: url, flags: [] } };
}

test('a move whose commit went unanswered still reaches the opponent, and counts once', async () => {
  const { fault, database } = await startUnreliableLine();
  const { ada, bob, id } = await startTable({}, { database, fastify: { logger: false } });
  const live = await openSocket(bob);
  live.send({ type: 'follow', gameId: id });
  await live.next('events');

  Object.assign(fault, { event: 'dropped', after: 'dropped', effect: 'cut' });
  const move = () => ada.act(id, { type: 'drop', column: 4 }, 'key');
  expect(await outcomeOf(move())).toBe('503 database-unavailable');
  const { events } = await live.next('events');
  expect(await move()).toEqual({ events, cursor: 1 });

  // An ending takes a transaction of several statements.
  Object.assign(fault, { event: 'resigned', after: 'commit', effect: 'cut' });
  const resign = () => ada.act(id, { type: 'resign' }, 'another');
  expect(await outcomeOf(resign())).toBe('503 database-unavailable');
  const ending = await live.next('events');
  expect(await resign()).toEqual({ events: ending.events, cursor: 3 });
});

test('so does one that is stored only after its node has given up on it', async () => {
  const { fault, database } = await startUnreliableLine();
  const { ada, bob, id } = await startTable({}, { database, fastify: { logger: false } });
  const live = await openSocket(bob, {}, '?turns=true');
  await live.next('turns');
  const turns = () => live.frames.flatMap(({ games }) => games);

  Object.assign(fault, { event: 'dropped', after: 'dropped', effect: 'delay' });
  const move = ada.act(id, { type: 'drop', column: 4 });
  expect(await outcomeOf(move)).toBe('503 database-unavailable');
  expect((await bob.game(id)).turns).toBe(0);
  fault.deliver();
  await expect.poll(turns).toMatchObject([{ id, turns: 1 }]);
});

test('a connection that falls silent is given up, and writing goes on', async () => {
  const { fault, database } = await startUnreliableLine();
  const { ada, bob, id } = await startTable({}, { database, fastify: { logger: false } });
  Object.assign(fault, { event: 'dropped', after: 'dropped', effect: 'silence' });
  const move = () => outcomeOf(ada.act(id, { type: 'drop', column: 4 }, 'key'));
  expect([await move(), await move()]).toEqual(['503 database-unavailable', 'ok']);
  expect(await outcomeOf(bob.act(id, { type: 'drop', column: 5 }))).toBe('ok');
  expect((await ada.game(id)).view.moves).toBe('45');
});
