import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { adaAndBob, ending, expectMoves, scratchFile, standIn, startBot } from '../support/bots.ts';
import { playDrops } from '../support/games.ts';
import { runParlour } from '../support/process.ts';
import { terms } from '../support/tournaments.ts';

const example = fileURLToPath(new URL('../../examples/exec_bot.py', import.meta.url));
const exec = ['--exec', `python3 "${example}"`];

/**
 * As Kaggle's agent server does, it keeps one agent until a request names another. This agent
 * counts its moves, and fails if the board does not agree.
 */
async function kaggleServer() {
  let agent = { name: '', moves: 0 };
  const address = await standIn((body, response, { url }) => {
    const name = new URLSearchParams(url.slice(1)).get('agents[]');
    if (name !== agent.name) agent = { name, moves: 0 };
    const { board, mark } = JSON.parse(body).state.observation;
    const isInStep = board.filter((disc) => disc === mark).length === agent.moves++;
    const own = isInStep ? board.indexOf(0) : 'BaseException::lost count';
    response.end(JSON.stringify({ action: name === 'submission.py' ? own : 6 }));
  });
  return `${address}/?agents[]=submission.py`;
}

describe('--against', () => {
  it('plays a series from both seats, with progress and the score that the server has', async () => {
    const { ada } = await adaAndBob({ rateLimit: true });
    const flags = ['--against', 'Computer-Easy', '--kind', 'connect-four', '--games', '6'];
    const { status, stdout, stderr } = await startBot(ada, [...exec, ...flags]).exited;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

    const { games } = await ada.games({ user: 'ada' });
    expect(games.filter(({ seats }) => seats[0]?.username === 'ada')).toHaveLength(3);
    expect(stdout.match(/^Game \d of 6: /gm)).toHaveLength(6);
    const { won, lost, drawn } = (await ada.user('ada')).records['connect-four'];
    expect(won + lost + drawn).toBe(6);
    expect(stdout).toContain(`against computer-easy: ${won} won, ${lost} lost, ${drawn} drawn\n`);
  });

  it("leaves the user's other games alone", async () => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const bot = startBot(ada, [...exec, '--against', 'computer-easy', '--games', '2']);
    expect((await bot.exited).status).toBe(0);
    expect(await ada.game(id)).toMatchObject({ status: 'playing', turns: 0 });
  });

  it('plays the tournament game that its connection has come to', async () => {
    const { ada, bob } = await adaAndBob();
    const api = new TournamentClient(bob);
    const { id } = await api.create({ ...terms, format: 'swiss' });
    await api.add(id, ['ada', 'computer-easy']);
    // Bob never moves, so the series goes on.
    const flags = ['--against', 'bob', '--kind', 'connect-four', '--games', '1'];
    await startBot(ada, [...exec, ...flags]).printed(/^Playing /);
    await api.start(id);
    const [{ gameId }] = (await api.pairings(id)).pairings;
    expect((await ending(bob, gameId)).result.reason).toBe('play');
  });

  it('is not needed for a series of Treasure Hunts', async () => {
    const { ada } = await adaAndBob();
    const giveUp = ['--exec', `echo '{"type": "resign"}'`];
    const bot = startBot(ada, [...giveUp, '--kind', 'treasure-hunt', '--games', '2']);
    expect((await bot.exited).stdout).toContain('Final score: 0 won, 2 lost');
  });
});

it('--kind leaves other kinds alone', async () => {
  const { ada, challenge } = await adaAndBob();
  const hunt = await ada.createGame({ kind: 'treasure-hunt' });
  const id = await challenge();
  startBot(ada, ['--exec', `echo '{"type": "resign"}'`, '--kind', 'connect-four']);
  await ending(ada, id);
  expect((await ada.game(hunt.id)).status).toBe('playing');
});

describe('--connectx', () => {
  it("gives the game's own board as the configuration", async () => {
    const { ada, bob } = await adaAndBob();
    const options = { columns: 11, rows: 5, connect: 3 };
    const { id } = await ada.createGame({
      kind: 'connect-four',
      opponent: 'bob',
      seat: 1,
      options,
    });
    const requests: unknown[] = [];
    const agent = await standIn((body, response) => {
      requests.push(JSON.parse(body));
      response.end('{"action": 10}');
    });
    startBot(bob, ['--connectx', agent]);
    await expectMoves(ada, id, 'b');
    expect(requests).toMatchObject([{ configuration: { columns: 11, rows: 5, inarow: 3 } }]);
  });

  it("posts Kaggle's request, and counts the answer's column from 0", async () => {
    const { ada, bob, challenge } = await adaAndBob();
    const id = await challenge();
    await playDrops(id, [ada, bob], '414');
    const requests: unknown[] = [];
    const agent = await standIn((body, response) => {
      requests.push(JSON.parse(body));
      response.end('{"action": 0}');
    });
    startBot(bob, ['--connectx', agent]);
    await expectMoves(ada, id, '4141');

    const board = [...Array(28).fill(0), ...[0, 0, 0, 1, 0, 0, 0], ...[2, 0, 0, 1, 0, 0, 0]];
    expect(requests).toEqual([
      {
        action: 'act',
        environment: 'connectx',
        configuration: { columns: 7, rows: 6, inarow: 4, actTimeout: 2 },
        state: { observation: { board, mark: 2, step: 3, remainingOverageTime: 60 } },
      },
    ]);
  });

  it.each([
    ['{"action": "BaseException::division by zero"}', 'division by zero'],
    ['{"action": null}', '{"action": null} in place of'],
    [null, 'no answer in 0.5 s'],
  ])('reports the answer %s, and resigns', async (answer, reason) => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const agent = await standIn((_body, response) => answer && response.end(answer));
    const bot = startBot(ada, ['--connectx', agent, '--timeout', answer ? '20' : '0.5']);
    expect((await ending(ada, id)).turns).toBe(0);
    expect(bot.output.stderr).toContain(reason);
  });

  it.each([
    [{ error: 'One agent must be provided.' }, '/?agents[]=submission.py"'],
    [{ error: 'Could not find : submision.py' }, 'Could not find : submision.py'],
    [{ action: "BaseException::Invalid raw Python: SyntaxError('invalid')" }, 'SyntaxError'],
  ])('costs no game when the server cannot load the agent: %j', async (answer, reason) => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const agent = await standIn((_body, response) => response.end(JSON.stringify(answer)));
    const { status, stderr } = await startBot(ada, ['--connectx', agent]).exited;
    expect(status).toBe(1);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(reason), '']);
    expect((await ada.game(id)).status).toBe('playing');
  });

  it('keeps the agent that the address names', async () => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    startBot(ada, ['--connectx', await kaggleServer()]);
    await expectMoves(ada, id, '1');
  });

  it('gives each game of a series an agent of its own', async () => {
    const { ada } = await adaAndBob();
    const flags = [
      '--connectx',
      await kaggleServer(),
      '--against',
      'computer-easy',
      '--games',
      '4',
    ];
    const { status, stdout, stderr } = await startBot(ada, flags).exited;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.match(/^Game \d of 4: (won|lost|drawn) {2}/gm)).toHaveLength(4);
  });

  it('plays challenges one at a time, each with an agent of its own', async () => {
    const { ada, bob, challenge } = await adaAndBob();
    const [first, second] = [await challenge(), await challenge()];
    const bot = startBot(ada, ['--connectx', await kaggleServer()]);
    await expectMoves(ada, first, '1');
    await bob.act(first, { type: 'drop', column: 7 });
    await expectMoves(ada, first, '171');
    expect((await ada.game(second)).turns).toBe(0);
    await bob.act(first, { type: 'resign' });
    await expectMoves(ada, second, '1');
    expect(bot.output.stderr).toBe('');
  });
});

it('a mistake on the command line gets one plain line', async () => {
  const { server, ada } = await adaAndBob();
  const gone = await adaAndBob();
  await gone.server.stop();
  const website = await standIn((_body, response) => response.end('<html></html>'));
  const valid = ['--server', server.url, '--token', ada.token];

  const mistakes: [string[], string][] = [
    [[...valid, ...exec, '--token', 'wrong'], 'That token is wrong'],
    [[...valid, ...exec, '--token', `“${ada.token}”`], 'not a token'],
    [[...valid, ...exec, '--token', ''], 'Give a token'],
    [[...valid, ...exec, '--server', gone.server.url], 'ECONNREFUSED'],
    [[...valid, ...exec, '--server', website], 'does not answer as a Parlour server'],
    [[...valid, ...exec, '--server', `${server.url}/parlour/`], '/parlour does not answer as'],
    [[...valid, ...exec, '--kind', 'chess'], '--kind must be one of'],
    [[...valid, ...exec, '--against', 'nobody'], 'no user named "nobody"'],
    [[...valid, ...exec, '--against', 'ada'], 'against yourself'],
    [[...valid, ...exec, '--games', '3'], 'needs an opponent'],
    [[...valid, ...exec, '--games', '0'], 'whole number from 1'],
    [[...valid, '--connectx', gone.server.url], 'Cannot reach the ConnectX agent'],
    [[...valid, '--connectx', website, '--kind', 'battleship'], 'only connect-four'],
    [valid, '--exec COMMAND or --connectx URL'],
  ];
  for (const [flags, reason] of mistakes) {
    const { status, stderr } = await runParlour(['bot', ...flags]);
    expect(status).toBe(1);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(reason), '']);
  }
});

it('reaches a server under a path', async () => {
  const { server, ada, challenge } = await adaAndBob();
  const id = await challenge();
  const proxy = await standIn(async (body, response, { url, method, headers }) => {
    if (!url.startsWith('/parlour/')) return response.writeHead(404).end();
    const address = server.url + url.slice('/parlour'.length);
    await fetch(address, { method, headers, body: body || undefined }).then(
      async (answer) => response.end(await answer.text()),
      () => response.destroy(),
    );
  });
  startBot(ada, [...exec, '--server', `${proxy}/parlour/`]);
  await expect.poll(() => ada.game(id)).toMatchObject({ turns: 1 });
});

it('takes an address with no scheme, and carries on after the server restarts', async () => {
  const { server, ada, bob, challenge } = await adaAndBob();
  const id = await challenge();
  const program = scratchFile(
    'bot.sh',
    `while read game; do echo '{"type":"drop","column":1}'; done`,
  );
  const address = `${server.url.replace('http://', '')}/account`;
  const bot = startBot(ada, ['--exec', `sh "${program}"`, '--server', address]);
  await expectMoves(ada, id, '1');

  await server.stop();
  await expect.poll(() => bot.output.stderr).toContain('Lost the server');
  await server.startAgain();
  await bob.act(id, { type: 'drop', column: 2 });
  await expectMoves(ada, id, '121');
  expect(bot.output.stderr).toContain('The server is back');
});
