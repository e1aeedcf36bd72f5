import { Writable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { Notices } from './notices.ts';

function startPoll(notices: Notices, response?: Writable) {
  const look = vi.fn(async () => 'nothing yet');
  return {
    look,
    poll: notices.waitFor(['game', 'g'], { seconds: 30, response }, look, () => false),
  };
}

test('a poll that is released looks once more', async () => {
  const notices = new Notices();
  const { look, poll } = startPoll(notices);
  await new Promise(setImmediate);
  notices.release();
  await poll;
  expect(look).toHaveBeenCalledTimes(2);
});

test('a poll whose sender hangs up does not read the database again', async () => {
  const response = new Writable();
  const { look, poll } = startPoll(new Notices(), response);
  await new Promise(setImmediate);
  response.destroy();
  await poll;
  expect(look).toHaveBeenCalledTimes(1);
});

test('a poll whose sender has hung up already is not held', async () => {
  expect(await startPoll(new Notices(), new Writable().destroy()).poll).toBe('nothing yet');
});
