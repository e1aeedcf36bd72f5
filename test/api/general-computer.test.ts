import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { eventsOf, sharedGameOf } from '../../src/computer/shared-game.ts';
import { Threads } from '../../src/computer/threads.ts';
import { History } from '../../src/engine/history.ts';
import { range } from '../../src/engine/lists.ts';
import { loadKind } from '../../src/loader/load-kind.ts';
import { Kinds } from '../../src/play/kinds.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

const fixtures = await Promise.all(
  ['counting', 'highest', 'bad-computer'].map((name) =>
    loadKind(fileURLToPath(new URL(`../kinds/fixtures/${name}.ts`, import.meta.url))),
  ),
);

async function start(options = {}) {
  const server = await startServer({ kinds: [...(await builtInKinds()), ...fixtures], ...options });
  const logged = vi.spyOn(server.app.log, 'error').mockReturnValue();
  return { server, logged, ada: await server.user('ada') };
}

/** Takes the first legal action whenever the user is awaited. */
async function playToTheEnd(user, id: string) {
  for (;;) {
    const game = await user.game(id);
    if (game.result) return game;
    if (game.legalActions.length > 0) await user.act(id, game.legalActions[0]);
    else await user.events(id, { after: game.cursor, wait: 30 });
  }
}

test('the computer wins at Connect 4 on another board, which has no review', async () => {
  const { ada } = await start();
  const options = { columns: 11, rows: 5, connect: 3 };
  const { id } = await ada.createGame({
    kind: 'connect-four',
    options,
    opponent: 'computer-best',
    seat: 1,
  });
  expect(await playToTheEnd(ada, id)).toMatchObject({
    computer: 'search',
    outcomes: ['won', 'lost'],
  });
  expect(await outcomeOf(ada.review(id))).toBe('409 no-review');
});

test('one level searches for several seats of a game', async () => {
  const { ada, logged } = await start();
  const opponents = ['computer-hard', 'computer-hard', 'computer-hard'];
  const { id } = await ada.createGame({ kind: 'counting', opponents });
  expect(await playToTheEnd(ada, id)).toMatchObject({ result: { reason: 'play' } });
  expect(await outcomeOf(ada.review(id))).toBe('409 no-review');
  expect(logged).not.toHaveBeenCalled();
});

test('where there are secrets, it plays seven simultaneous seats at random', async () => {
  const { ada, logged } = await start();
  const opponents = range(1, 7).map((n) => (n % 2 ? 'computer-easy' : 'computer-best'));
  const { id } = await ada.createGame({ kind: 'highest', opponents });
  expect(await playToTheEnd(ada, id)).toMatchObject({ computer: 'random', turns: 16 });
  expect(logged).not.toHaveBeenCalled();
});

test.each([
  ['throws', 'computer-easy'],
  ['gives a refused action', 'computer-medium'],
])('a computer that %s resigns, and is logged once', async (_, name) => {
  const time = new ManualTime();
  const { ada, logged } = await start({ time });
  const { id } = await ada.createGame({ kind: 'bad-computer', opponents: [name, name], seat: 2 });
  await expect
    .poll(async () => (await ada.events(id)).events)
    .toMatchObject([{ type: 'resigned', seat: 0 }, { type: 'ended' }]);
  await time.pass(5000);
  expect(logged.mock.calls).toMatchObject([
    [{ message: expect.stringContaining(id) }, 'The computer failed'],
  ]);
});

test('a computer whose action changes nothing resigns', async () => {
  const { ada } = await start({ time: new ManualTime() });
  const opponents = ['computer-medium', 'computer-medium'];
  const { id } = await ada.createGame({ kind: 'bad-computer', opponents });
  await ada.act(id, { type: 'add', number: 1 });
  await expect
    .poll(async () => (await ada.events(id, { after: 1 })).events)
    .toMatchObject([{ type: 'resigned', seat: 1 }, { type: 'ended' }]);
});

test('a computer that hangs loses its thread, and another is started', async () => {
  const options = { name: 'chooseAction', threads: 1, timeoutMs: 2000 };
  const threads = new Threads(new Kinds(fixtures), options, console.error);
  onTestFinished(() => threads.close());
  const choose = (level) =>
    threads.inTurn('ada', new AbortController().signal, (run) =>
      run({ computer: 'own', kind: 'bad-computer', view: {}, seat: 0, level }),
    );
  await expect(choose('hard')).rejects.toThrow('no answer in 2 s');
  await expect.poll(() => choose('best'), { timeout: 90_000 }).toEqual({ type: 'add', number: 1 });
});

test('a reviewer that throws is run and logged once, and its readers are told', async () => {
  const { ada, logged } = await start();
  const opponents = ['computer-best', 'computer-best'];
  const { id } = await ada.createGame({ kind: 'bad-computer', opponents });
  await ada.act(id, { type: 'add', number: 10 });
  for (const wait of [30, 0, 30]) {
    expect(await outcomeOf(ada.review(id, { wait }))).toBe('409 review-failed');
  }
  expect(logged).toHaveBeenCalledOnce();
});

test('a thread is given every event of a game as it grows', () => {
  const history = new History({}, null);
  const game = { record: { seats: [] }, history };
  for (const length of [0, 499, 500, 501, 1700]) {
    history.append(
      range(history.length + 1, length).map((n) => ({ type: `${n}` })),
      0,
    );
    expect(eventsOf(sharedGameOf(game)).map(({ type }) => Number(type))).toEqual(range(1, length));
  }
});
