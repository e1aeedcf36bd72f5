import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { adaAndBob, ending, scratchFile, standIn } from '../support/bots.ts';
import { playDrops } from '../support/games.ts';
import { ManualTime } from '../support/time.ts';
import type { TestUser } from '../support/users.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

async function download(server: string, kind: string) {
  const name = `${kind.replace('-', '_')}.py`;
  return scratchFile(name, await (await fetch(`${server}/examples/${name}`)).text());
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
    if (method === 'POST') statuses.push(answer.status);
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
