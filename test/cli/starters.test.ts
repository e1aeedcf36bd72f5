import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { adaAndBob, ending, scratchFile, standIn } from '../support/bots.ts';
import { playDrops } from '../support/games.ts';
import { ManualTime } from '../support/time.ts';
import type { TestUser } from '../support/users.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** `first` is a line to put at the top of `choose`. */
async function download(server: string, kind: string, first = 'pass') {
  const name = `${kind.replace('-', '_')}.py`;
  const source = await (await fetch(`${server}/examples/${name}`)).text();
  return scratchFile(name, source.replace('def choose(game):\n', `$&    ${first}\n`));
}

/** Runs a starter as its first lines say to. The Python ones come from the server. */
async function startStarter(language: string, kind: string, { server, token }: TestUser) {
  const [command, ...args] =
    language === 'Python'
      ? ['python3', '-I', '-S', await download(server, kind)]
      : [process.execPath, '--import', 'tsx', `examples/${kind}.ts`];
  const child = spawn(command, [...args, server, token], { cwd: root });
  onTestFinished(() => void child.kill());
  child.stdout.resume();
  const output = { stderr: '' };
  child.stderr.on('data', (text) => (output.stderr += text));
  return output;
}

function runPython(args: string[]) {
  const child = spawn('python3', ['-I', '-S', ...args]);
  onTestFinished(() => void child.kill());
  return Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [status]]) => ({ stdout, stderr, status }),
  );
}

it('the Python starters differ only in their games', () => {
  const ends = ['connect_four', 'battleship', 'treasure_hunt'].map(
    (name) => readFileSync(`${root}/examples/${name}.py`, 'utf8').split('# The rest talks')[1],
  );
  expect(new Set(ends)).toEqual(new Set([expect.stringContaining('def main')]));
});

it.each([
  ['connect-four', ['--against', 'computer-easy'], ' against computer-easy', [0, 1, 0]],
  ['treasure-hunt', [], '', [0, 0, 0]],
])(
  'the %s starter plays a scored series, at one request a move',
  async (kind, flags, against, seats) => {
    const { server, ada } = await adaAndBob();
    const starter = await download(server.url, kind);
    const requests: string[] = [];
    server.app.server.on('request', ({ url }) => requests.push(url));
    const { stdout, status } = await runPython([
      starter,
      server.url,
      ada.token,
      ...flags,
      '--games=3',
    ]);
    const polls = requests.filter((url) => url.startsWith('/api/turns'));
    expect(polls.length).toBeLessThanOrEqual(3);

    const games = (await ada.games()).games.reverse();
    const outcomes = games.map((game, index) => game.outcomes[seats[index]]);
    const counts = ['won', 'lost', 'drawn'].map(
      (outcome) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`,
    );
    expect(games.map((game, index) => game.seats[seats[index]].username)).toEqual(
      Array(3).fill('ada'),
    );
    expect(stdout.trim().split('\n').slice(1)).toEqual([
      ...games.map(
        ({ id }, index) => `Game ${index + 1} of 3: ${outcomes[index]}  ${server.url}/games/${id}`,
      ),
      `Final score${against}: ${counts.join(', ')}`,
    ]);
    expect(status).toBe(0);
  },
);

it.each([
  ['crash', '1 / 0', /^ZeroDivisionError/, /in choose/],
  ['refusal', 'return {"type": "drop", "column": 9}', /"column": 9\} was refused/, /Turn 3/],
  ['timeout', 'time.sleep(60)', /still running/, /in choose/],
])('a Python starter reports a %s, without its token', async (reason, fault, message, output) => {
  const time = new ManualTime();
  const { server, ada, bob } = await adaAndBob({ time });
  const clock = { seconds: 5 };
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', clock });
  await playDrops(id, [ada, bob], '44');
  // The starter's alarm runs in real time, so only the row that is about it gets a short one.
  if (reason === 'timeout') time.slip(4900);
  const first = `print("é" * 5000, "My token is", TOKEN); ${fault}`;
  void runPython([await download(server.url, 'connect-four', first), server.url, ada.token]);
  const reports = async () => (await ada.call('GET', ['games', id, 'reports'])).reports;
  await expect.poll(reports).toMatchObject([{ reason, message: expect.stringMatching(message) }]);
  const [report] = await reports();
  expect(report.output).toContain('éé My token is [token]\n');
  expect(report.output).toMatch(output);
});

it('a Python starter tells of a loss on time in a game that no longer awaits it', async () => {
  const time = new ManualTime();
  const { server, ada, bob } = await adaAndBob({ time });
  const terms = { kind: 'connect-four', opponent: 'bob', clock: { seconds: 600 } };
  const { id } = await ada.createGame(terms);
  await playDrops(id, [ada, bob], '44');
  const starter = await download(server.url, 'connect-four', 'return {"type": "drop"}');
  void runPython([starter, server.url, ada.token]);
  const reports = async () => (await ada.call('GET', ['games', id, 'reports'])).reports;
  await expect.poll(reports).toHaveLength(1);
  time.slip(600_000);
  await time.pass(200);
  await expect
    .poll(reports, { timeout: 30_000 })
    .toContainEqual(expect.objectContaining({ reason: 'timeout' }));
});

it.each(['connect-four', 'battleship'] as const)(
  'the %s starters play each other to the end, across a restart of the server',
  async (kind) => {
    const { server, ada, bob } = await adaAndBob({ rateLimit: true });
    const outputs = [
      await startStarter('Python', kind, ada),
      await startStarter('TypeScript', kind, bob),
    ];
    const playOne = async (seat: number) => {
      const { id } = await ada.createGame({ kind, opponent: 'bob', seat });
      expect((await ending(ada, id)).result?.reason).toBe('play');
    };
    await playOne(0);
    await server.stop();
    await server.startAgain();
    await playOne(1);
    for (const { stderr } of outputs) expect(stderr).not.toMatch(/try 1|Traceback/);
  },
);

it.each(['Python', 'TypeScript'])('the %s treasure hunter starts and ends a hunt', async (name) => {
  const { ada } = await adaAndBob();
  await startStarter(name, 'treasure-hunt', ada);
  const hunts = async () => (await ada.games({ user: 'ada' })).games;
  await expect.poll(hunts, { timeout: 90_000 }).toMatchObject([{ result: { reason: 'play' } }]);
});

it.each(['Python', 'TypeScript'])('the %s starter begins one 10 s game at a time', async (name) => {
  const { ada, bob } = await adaAndBob({ time: new ManualTime() });
  const terms = { kind: 'connect-four', opponent: 'ada', seat: 1, clock: { seconds: 10 } } as const;
  for (let count = 0; count < 5; count++) await bob.createGame(terms);
  await startStarter(name, 'connect-four', ada);
  const awaitingBob = async () => (await bob.turns()).length;
  for (let game = 0; game < 3; game++) {
    const [{ id }] = await bob.turns({ wait: 30 });
    await bob.act(id, { type: 'drop', column: 1 });
    await expect.poll(() => bob.game(id)).toMatchObject({ turns: 3 });
    expect(await awaitingBob()).toBe(1);
    await bob.act(id, { type: 'resign' });
  }
});

it('a Python starter holds a request open while games wait for its timed one', async () => {
  const { server, ada, bob } = await adaAndBob({ time: new ManualTime() });
  const terms = { kind: 'connect-four', opponent: 'ada', seat: 1, clock: { seconds: 10 } } as const;
  const ids = [(await bob.createGame(terms)).id, (await bob.createGame(terms)).id];
  const excepted: string[] = [];
  server.app.server.on('request', ({ url }) =>
    excepted.push(...(/(?<=except=).*/.exec(url) ?? [])),
  );
  await startStarter('Python', 'connect-four', ada);
  const [begun] = await bob.turns({ wait: 30 });
  await expect.poll(() => excepted[0]).toBe(ids.find((id) => id !== begun.id));
});

it('a Python starter is given the new position when its move comes too late', async () => {
  const { server, ada, bob, challenge } = await adaAndBob();
  const id = await challenge();
  const statuses: number[] = [];
  const proxy = await standIn(async (body, response, { url, method }) => {
    if (method === 'POST' && statuses.length === 0) await playDrops(id, [ada, bob], '44');
    const headers = { authorization: `Bearer ${ada.token}` };
    const answer = await fetch(server.url + url, {
      method,
      headers,
      body: body || undefined,
    }).catch(() => null);
    if (!answer) return response.destroy();
    if (url.includes('/actions')) statuses.push(answer.status);
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    response.end(await answer.text());
  });
  await startStarter('Python', 'connect-four', { server: proxy, token: ada.token });
  await expect.poll(() => statuses).toEqual([409, 200]);
});

it('a Python starter meets a wrong address with one plain line', async () => {
  const { server, ada } = await adaAndBob();
  const starter = await download(server.url, 'connect-four');
  await server.stop();
  const { status, stderr } = spawnSync('python3', [starter, server.url, ada.token]);
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(/^Cannot log in at .*\n$/);
});
