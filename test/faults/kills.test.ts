import { expect, test } from 'vitest';
import { killUnderLoad } from '../../bench/support/kills.ts';
import { attemptOf, setAssignment, submit } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { emptyDatabase } from '../support/database.ts';
import { serveParlour } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { reconnect } from '../support/users.ts';

test('after kill -9 under load, every acknowledged move is there, once', async () => {
  const { retried, wrong } = await killUnderLoad((await emptyDatabase()).flags, 3);
  expect(retried).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});

test('after kill -9 as a game of an attempt ends, none is dropped or doubled', async () => {
  const first = await startServer();
  const { id: classId, teacher, students } = await makeClass(first, ['ada']);
  const caves = { kind: 'treasure-hunt', levels: [], gamesPerSeat: 3 };
  const attempt = await submit(students[0], (await setAssignment(teacher, classId, caves)).id);
  await first.stop();
  for (let cave = 1; cave <= 3; cave++) {
    const { url, kill } = await serveParlour(first.database.flags);
    const ada = reconnect(students[0], url);
    const [game] = await ada.turns({ wait: 20 });
    await ada.act(game.id, { type: 'resign' });
    await kill();
  }
  const ada = reconnect(students[0], (await serveParlour(first.database.flags)).url);
  const ended = { status: 'ended', played: 3, games: { length: 3 } };
  await expect.poll(() => attemptOf(ada, attempt.id)).toMatchObject(ended);
});
