import { describe, expect, test } from 'vitest';
import { cellsOf, ships } from '../../../src/kinds/battleship/fleet.ts';
import { fleetInRows } from '../../support/games.ts';
import { startServer } from '../../support/server.ts';
import { editor, startHost } from './host.ts';

const COLLISION = 'Could not place ship - colliding with another ship!';

describe('the host', () => {
  test('is not there without a cloud', async () => {
    const { url } = await startServer();
    expect((await editor(url, '_p1_r1').answer('allShips')).status).toBe(404);
  });

  test('describes its service, with the types that are really returned', async () => {
    const { server } = await startHost();
    const get = async (path: string) => (await fetch(`${server.url}/netsblox${path}`)).json();
    const list = [{ name: 'Battleship', categories: [['Games']] }];
    expect([await get(''), await get('/')]).toEqual([list, list]);

    const { rpcs } = await get('/Battleship');
    expect(rpcs.fire).toMatchObject({
      deprecated: false,
      categories: [],
      args: ['row', 'column'].map((name) => ({
        name,
        optional: false,
        type: { name: 'BoundedNumber', params: [1, 100] },
      })),
      returns: { type: { name: 'Boolean', params: [] } },
    });
    expect(rpcs.placeShip.args.map(({ name }) => name)).toEqual([
      'ship',
      'row',
      'column',
      'facing',
    ]);
    expect(rpcs.remainingShips.args).toMatchObject([{ name: 'roleID', optional: true }]);
    expect(rpcs.remainingShips.returns.type).toEqual({ name: 'Array', params: ['String'] });
    expect(rpcs.shipLength.returns.type.name).toBe('Number');

    const types = await get('/input-types');
    expect(types.Any.baseType).toBeNull();
    expect(types.BoundedNumber.baseType).toEqual({ name: 'Number', params: null });
    for (const { args, returns } of Object.values(rpcs)) {
      for (const { type } of [...args, returns]) expect(types).toHaveProperty(type.name);
    }
  });

  test('answers any origin, with no credentials', async () => {
    const { server } = await startHost();
    const url = `${server.url}/netsblox/battleship/fire`;
    const origin = { origin: 'https://editor.example', 'sec-fetch-site': 'cross-site' };
    const preflight = await fetch(url, { method: 'OPTIONS', headers: origin });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-headers')).toBe('Content-Type');

    const refusal = await fetch(url, { method: 'POST', headers: origin });
    expect([refusal.status, await refusal.text()]).toEqual([400, 'Client ID is required.']);
    const list = await fetch(`${server.url}/netsblox`, { headers: origin });
    for (const { headers } of [preflight, refusal, list]) {
      expect(headers.get('access-control-allow-origin')).toBe('*');
      expect(headers.get('access-control-allow-credentials')).toBeNull();
      expect(headers.get('cross-origin-resource-policy')).toBe('cross-origin');
    }
  });

  test('a client ID has at most 200 characters', async () => {
    const { server } = await startHost();
    const ask = (length: number) => editor(server.url, '_'.repeat(length)).answer('allShips');
    expect((await ask(200)).status).toBe(200);
    expect(await ask(201)).toEqual({
      status: 400,
      text: expect.stringContaining('200 characters'),
    });
  });

  test('stops a script only for an unknown service or RPC', async () => {
    const { server, one } = await startHost();
    expect((await one.answer('Fire')).status).toBe(404);
    expect((await fetch(`${server.url}/netsblox/Chess`)).status).toBe(404);
    expect(await one.answer('fire', { row: '', column: 1 })).toEqual({
      status: 200,
      text: 'row is required',
    });
    expect(await one.call('shipLength', { ship: 7, spare: '' })).toBe('Ship "7" not found!');
    expect((await editor(server.url, '..').answer('start')).status).toBe(400);
  });

  test.each([
    ['_pyblox', /needs a role/],
    ['_idle', /needs a role/],
    ['_gone', /does not know this client/],
    ['_closed_r1', /not open/],
  ])('refuses %s only where a role is needed', async (clientId, message) => {
    const client = editor((await startHost()).server.url, clientId);
    expect(await client.answer('start')).toEqual({
      status: 200,
      text: expect.stringMatching(message),
    });
    expect(await client.call('allShips')).toEqual(ships);
    expect(await client.call('shipLength', { ship: 'Submarine' })).toBe(3);
  });
});

describe('a room', () => {
  test('seats the first two roles to place a ship, until a reset', async () => {
    const { one, two, three } = await startHost();
    expect(await three.call('start')).toBe('Waiting on everyone! Place some ships!');
    expect(await three.fire(1, 1)).toBe('Cannot fire until game has officially started');
    expect(await three.place('canoe', 1, 1, 'north')).toBe('Invalid ship "canoe"');
    expect(await three.call('remainingShips', { roleID: 'player 1' })).toEqual([]);
    expect(await two.place('destroyer', '100', '98', 'west')).toBe(true);
    expect(await one.place('destroyer', 1, 1, 'west')).toBe(true);
    expect(await three.place('destroyer', 1, 1, 'west')).toMatch(/^player 2 and player 1 are/);
    expect(await three.call('reset')).toBe(true);
    expect(await three.place('destroyer', 1, 1, 'west')).toBe(true);
  });

  test('lists only the ships that have been placed', async () => {
    const { one, two } = await startHost();
    const remaining = () => one.call('remainingShips', { roleID: 'player 1' });
    expect(await remaining()).toEqual([]);
    await one.place('destroyer', 9, 1, 'west');
    await two.placeFleet();
    expect(await remaining()).toEqual(['destroyer']);
    await one.placeFleet();
    expect(await remaining()).toEqual(ships);
  });

  test('answers false to a second shot at a cell, and keeps the turn', async () => {
    const { one, two, begin } = await startHost();
    await begin();
    expect([await one.fire(9, 9), await two.fire(9, 9)]).toEqual([true, true]);
    expect(await one.answer('fire', { row: 9, column: 9 })).toEqual({ status: 200, text: 'false' });
    expect(await one.fire(9, 8)).toBe(true);
  });

  test('gets one game and two players when three roles arrive at once', async () => {
    const { one, two, three } = await startHost();
    const placings = [one, two, three].map((role) => role.place('destroyer', 1, 1, 'west'));
    expect((await Promise.all(placings)).filter((result) => result === true)).toHaveLength(2);
  });

  test('keeps its game apart from other rooms, and out of every list', async () => {
    const { server, begin } = await startHost();
    await begin();
    expect(await editor(server.url, '_p2_r1').place('destroyer', 1, 1, 'west')).toBe(true);
    expect((await (await server.user('ada')).games()).games).toEqual([]);
  });

  test('knows a role that has been renamed', async () => {
    const { cloud, one, begin } = await startHost();
    await begin();
    cloud.names.r2 = 'Pirate';
    for (const roleID of ['pirate', 'player 2', 'r2']) {
      expect(await one.call('activeShips', { roleID })).toEqual(ships);
    }
    expect(await one.call('activeShips', { roleID: 'kraken' })).toMatch(/is not playing/);
  });

  test('begins afresh once its abandoned game has been tidied away', async () => {
    const { time, three, begin } = await startHost();
    await begin();
    time.jump(31 * 24 * 60 * 60 * 1000);
    await time.pass(1);
    expect(await three.place('destroyer', 1, 1, 'west')).toBe(true);
  });
});

describe("unlike in NetsBlox's own service", () => {
  test('a ship that faces south or east has its true length', async () => {
    const { one } = await startHost();
    expect(await one.place('destroyer', 5, 9, 'south')).toBe(true);
    expect(await one.place('patrol boat', 3, 9, 'west')).toBe(COLLISION);
    expect(await one.place('patrol boat', 1, 9, 'north')).toBe(true);
    expect(await one.place('submarine', 9, 5, 'east')).toBe(true);
    expect(await one.place('patrol boat', 9, 3, 'north')).toBe(COLLISION);
    expect(await one.place('patrol boat', 9, 1, 'west')).toBe(true);
  });

  test('a refused move leaves the ship where it was', async () => {
    const { one } = await startHost();
    await one.placeFleet();
    expect(await one.place('patrol boat', 1, 1, 'west')).toBe(COLLISION);
    expect(await one.place('destroyer', 5, 1, 'west')).toBe(COLLISION);
  });

  test('a game waits for both fleets', async () => {
    const { one, two } = await startHost();
    await one.placeFleet();
    expect(await one.call('start')).toBe('The other player still needs to place 5 ships');
    await two.place('destroyer', 1, 1, 'west');
    expect(await one.call('start')).toBe('player 2 still needs to place 4 ships');
  });

  test('a quick second shot is out of turn', async () => {
    const { two, begin } = await startHost();
    await begin();
    const shots = await Promise.all([8, 9].map((row) => two.answer('fire', { row, column: 1 })));
    expect(shots.toSorted((a, b) => a.status - b.status)).toEqual([
      { status: 200, text: 'true' },
      { status: 403, text: "It's not your turn!" },
    ]);
  });

  test('the first shot gives a turn, and a hit says that it did not sink', async () => {
    const { cloud, two, begin } = await startHost();
    await begin();
    await two.fire('5', '1');
    const hit = { role: 'player 1', ship: 'patrol boat', row: 5, column: 1, sunk: false };
    await expect
      .poll(() => cloud.messages)
      .toEqual([
        { to: 'p1', type: 'start', content: {} },
        { to: 'p1', type: 'hit', content: hit },
        { to: 'p1 r1', type: 'your turn', content: {} },
      ]);
  });

  test('a game outlasts a restart, and ends', async () => {
    const { cloud, server, one, two, begin, expectRetried } = await startHost();
    await begin();
    const expected = ['start to p1'];
    for (const [turn, { row, column }] of fleetInRows().flatMap(cellsOf).entries()) {
      expect([await two.fire(50 + row, column), await one.fire(row, column)]).toEqual([true, true]);
      expected.push('miss to p1', 'your turn to p1 r1', 'hit to p1', 'your turn to p1 r2');
      if (turn !== 8) continue;
      await server.stop();
      await server.startAgain();
      await expect
        .poll(() => one.call('remainingShips', { roleID: 'player 2' }))
        .toEqual(ships.slice(2));
    }
    await expectRetried(expected.with(-1, 'game over to p1'));
    expect(cloud.messages.at(-1).content).toEqual({ role: 'player 1' });
    expect(await two.fire(99, 99)).toBe('This game has ended');
  });
});
