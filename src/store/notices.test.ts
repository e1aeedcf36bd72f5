import { PassThrough, type Writable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { Notices } from './notices.ts';

function startPoll(notices: Notices, outlet?: Writable) {
  const look = vi.fn(async () => 'nothing yet');
  return {
    look,
    poll: notices.waitFor(['game', 'g'], { seconds: 30, outlet }, look, () => false),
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
  const outlet = new PassThrough();
  const { look, poll } = startPoll(new Notices(), outlet);
  await new Promise(setImmediate);
  outlet.destroy();
  await poll;
  expect(look).toHaveBeenCalledTimes(1);
});

test('a poll whose sender has hung up already is not held', async () => {
  expect(await startPoll(new Notices(), new PassThrough().destroy()).poll).toBe('nothing yet');
});
