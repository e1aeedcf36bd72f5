import { expect, onTestFinished, test, vi } from 'vitest';
import { play } from '../../src/client/play.ts';
import { adaAndBob, ending, scratchFile, standIn, startBot } from '../support/bots.ts';
import { playDrops } from '../support/games.ts';
import { ManualTime } from '../support/time.ts';

const reportsOf = async (user, id: string) =>
  (await user.call('GET', ['games', id, 'reports'])).reports;

function startPlaying(user, choose) {
  const stop = new AbortController();
  const playing = play(user, { choose, signal: stop.signal, report: () => undefined });
  onTestFinished(() => (stop.abort(), playing));
}

test('play attaches each failure with the output of that game alone, and sends no token', async () => {
  const { ada, challenge } = await adaAndBob();
  const [crashed, refused] = [await challenge(), await challenge()];
  const print = vi.spyOn(console, 'log').mockReturnValue();
  const fetches = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => void vi.restoreAllMocks());
  startPlaying(ada, ({ id }) => {
    console.log('x'.repeat(5000), { id }, ada.token);
    if (id === crashed) throw new RangeError(`No ${ada.token}`);
    return { type: 'drop', column: 9 };
  });
  await Promise.all([ending(ada, crashed), ending(ada, refused)]);

  const [[crash], [refusal]] = [await reportsOf(ada, crashed), await reportsOf(ada, refused)];
  expect(crash).toMatchObject({ reason: 'crash', message: 'RangeError: No [token]' });
  expect(crash.output).toContain(`x {"id":"${crashed}"} [token]\nRangeError`);
  expect(crash.output).not.toContain(refused);
  expect(refusal).toMatchObject({
    reason: 'refusal',
    message: expect.stringMatching(/9} was ref/),
  });
  expect(fetches.mock.calls.map(([, init]) => init?.body).join()).not.toContain(ada.token);
  expect(print).toHaveBeenCalledTimes(8);
  expect(console.log).toBe(print);
});

test('play attaches a loss on time while choose is still thinking', async () => {
  const time = new ManualTime();
  const { ada, bob } = await adaAndBob({ time });
  const clock = { seconds: 60 };
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', clock });
  await playDrops(id, [ada, bob], '44');
  await new Promise((asked) =>
    startPlaying(ada, (_turn, log) => new Promise(() => asked(log('Depth 9')))),
  );
  await time.pass(61_000);
  await expect
    .poll(() => reportsOf(ada, id))
    .toMatchObject([{ reason: 'timeout', output: 'Depth 9\n' }]);
});

test("the runner attaches a program's crash and its silence, with both of its streams", async () => {
  const { ada, bob, challenge } = await adaAndBob();
  const [crashed, silent] = [await challenge(), await challenge()];
  await playDrops(silent, [ada, bob], '44');
  const source = `import json, os, time
while True:
  moves = json.loads(input())["view"]["moves"]
  print("Thinking with", os.environ["PARLOUR_TOKEN"])
  time.sleep(60 if moves else 1 / 0)`;
  const bot = startBot(ada, [
    '--exec',
    `python3 "${scratchFile('bot.py', source)}"`,
    '--timeout',
    '3',
  ]);
  const output = expect.stringContaining('Thinking with [token]\n');
  await expect.poll(() => reportsOf(ada, crashed)).toMatchObject([{ reason: 'crash', output }]);
  expect((await reportsOf(ada, crashed))[0].output).toContain('ZeroDivisionError');
  expect(bot.output.stderr).toContain('ZeroDivisionError');
  await expect.poll(() => reportsOf(ada, silent)).toMatchObject([{ reason: 'timeout', output }]);
});

test("a series that ends in a ConnectX agent's exception leaves it attached", async () => {
  const { ada } = await adaAndBob();
  const agent = await standIn((_body, response) => response.end('{"action": "BaseException::7"}'));
  const bot = startBot(ada, ['--connectx', agent, '--against', 'computer-easy', '--games', '1']);
  await expect.poll(() => bot.output.stdout).toContain('Final score');
  const [{ id }] = (await ada.games()).games;
  const output = expect.stringContaining('BaseException::7');
  expect(await reportsOf(ada, id)).toMatchObject([{ reason: 'crash', output }]);
});
