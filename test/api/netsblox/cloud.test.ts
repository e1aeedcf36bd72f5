import { expect, test } from 'vitest';
import { clearRoomTimes } from '../../../src/store/format-2/room-times.ts';
import { emptyDatabase } from '../../support/database.ts';
import { HOST_ID, SECRET, startCloud } from '../../support/netsblox-cloud.ts';
import { serveParlour } from '../../support/process.ts';
import { editor, startHost } from './host.ts';

const HOUR = 3_600_000;
const FIRST_SHOT = ['start to p1', 'miss to p1', 'your turn to p1 r2'];

test('a cloud in trouble gives the block a clear message, and loses no game', async () => {
  const { cloud, log, one, begin } = await startHost();
  await begin();
  for (const [fault, message] of [
    ['hang up', /^Could not reach the NetsBlox cloud/],
    ['nonsense', /unexpected answer \(status 200\)/],
    [500, /unexpected answer \(status 500\)/],
    [307, /unexpected answer \(status 307\)/],
    [403, /refused this server's id or secret/],
  ] as const) {
    cloud.faults.GET = fault;
    const answer = await one.answer('fire', { row: 9, column: 9 });
    expect(answer).toEqual({ status: 502, text: expect.stringMatching(message) });
  }
  cloud.faults.GET = undefined;
  expect(await one.fire(9, 9)).toBe(true);
  expect(log.join('')).toContain('Could not reach');
  expect(log.join('')).not.toContain(SECRET);
});

test('a silent cloud is given up on', async () => {
  const { cloud, one } = await startHost({ timeoutMs: 20 });
  cloud.faults.GET = 'silence';
  const text = expect.stringMatching(/took too long/);
  expect(await one.answer('start')).toEqual({ status: 504, text });
});

test.each(['hunter2', 'hunter2\nand a second line'])(
  'the secret %j is never shown',
  async (secret) => {
    const { log, one } = await startHost({ secret });
    const { status, text } = await one.answer('start');
    expect(status).toBe(502);
    expect(log.join('')).toContain('NetsBlox cloud');
    expect(text + log.join('')).not.toContain('hunter2');
  },
);

test.each([503, 401, 'hang up'] as const)(
  'messages that meet %s are retried in order, through a reset',
  async (fault) => {
    const { cloud, time, log, one, begin, sent, expectRetried } = await startHost();
    cloud.faults.POST = fault;
    await begin();
    expect(await one.fire(9, 9)).toBe(true);
    await one.call('reset');
    await begin();
    await time.pass(8000);
    expect(sent()).toEqual([]);
    expect(log.filter((line) => line.includes('will be retried'))).toHaveLength(1);
    cloud.faults.POST = undefined;
    await expectRetried([...FIRST_SHOT, 'start to p1']);
  },
);

test('a message that the cloud rejects does not hold up the rest', async () => {
  const { cloud, one, begin, expectRetried } = await startHost();
  cloud.faults.POST = 400;
  await begin();
  await expect.poll(() => cloud.failedPosts).toBe(1);
  cloud.faults.POST = undefined;
  await one.fire(9, 9);
  await expectRetried(FIRST_SHOT.slice(1));
});

test('a restart sends what was waiting, and nothing twice', async () => {
  const { cloud, server, one, begin, expectRetried } = await startHost();
  await begin();
  await expectRetried(['start to p1']);
  cloud.faults.POST = 503;
  await one.fire(9, 9);
  await server.stop();
  cloud.faults.POST = undefined;
  await server.startAgain();
  await expectRetried(FIRST_SHOT);
});

test.each([0, HOUR, -HOUR])(
  'a room held by a node that died is taken over on time, with the clock set by %i ms',
  async (ms) => {
    const { server, time, one, begin, sent, expectRetried } = await startHost();
    await begin();
    await expectRetried(['start to p1']);
    const { database, uptime } = server.parlour;
    const couriers = () => database.sql.selectFrom('rooms').select('courier').execute();
    await expect.poll(couriers).toEqual([{ courier: null }]);
    const hold = { courier: 'dead', held_until: uptime.playTime() + 15_000 };
    await database.write(({ sql }) => sql.updateTable('rooms').set(hold).execute());
    time.setClockBy(ms);
    await one.fire(9, 9);
    await time.pass(8000);
    expect(sent()).toEqual(['start to p1']);
    await time.pass(8000);
    await expectRetried(FIRST_SHOT);
  },
);

test('a room that format 1 held until a date is sent its messages after the upgrade', async () => {
  const { server, time, one, begin, expectRetried } = await startHost();
  await begin();
  await expectRetried(['start to p1']);
  const { database } = server.parlour;
  const couriers = () => database.sql.selectFrom('rooms').select('courier').execute();
  await expect.poll(couriers).toEqual([{ courier: null }]);
  const hold = { courier: 'old', held_until: time.now(), awake_until: time.now() };
  await database.write(({ sql }) => sql.updateTable('rooms').set(hold).execute());
  await one.fire(9, 9);
  await database.write(({ sql }) => clearRoomTimes(sql));
  await expectRetried(FIRST_SHOT);
});

test('a quiet room is no longer looked at, unless it is owed a message', async () => {
  const { cloud, server, time, one, begin, expectRetried } = await startHost();
  const { sql } = server.parlour.database;
  const awake = () =>
    sql.selectFrom('rooms').select('project_id').where('awake_until', 'is not', null).execute();
  const awakeAnHourLater = async () => {
    time.slip(HOUR);
    await time.pass(60_000);
    return awake();
  };
  await begin();
  await expectRetried(['start to p1']);
  await expect.poll(awakeAnHourLater).toEqual([]);

  cloud.faults.POST = 503;
  await one.fire(9, 9);
  expect(await awakeAnHourLater()).toEqual([{ project_id: 'p1' }]);
  cloud.faults.POST = undefined;
  await expectRetried(FIRST_SHOT);
  await expect.poll(awakeAnHourLater).toEqual([]);
});

test('parlour serve takes the cloud from its flags and the secret from its environment', async () => {
  const cloud = await startCloud();
  const flags = ['--netsblox-cloud', cloud.url, '--netsblox-id', HOST_ID, '--log-level', 'trace'];
  const env = { NETSBLOX_SECRET: SECRET };
  const { url, output } = await serveParlour([...(await emptyDatabase()).flags, ...flags], env);
  expect(await editor(url, '_p1_r1').place('destroyer', 1, 1, 'west')).toBe(true);
  expect(output.stdout + output.stderr).not.toContain(SECRET);
});
