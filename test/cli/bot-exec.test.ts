import { describe, expect, it } from 'vitest';
import { adaAndBob, ending, expectMoves, scratchFile, startBot } from '../support/bots.ts';

const python = (source: string) =>
  `python3 "${scratchFile('bot.py', `import json, os, sys, time\n${source}\n`)}"`;
const drop = (column: string | number) => `json.dumps({"type": "drop", "column": ${column}})`;
/** Column 1, then 2 and so on, which shows that each answer went with its own position. */
const next = drop('len(game["view"]["moves"]) // 2 + 1');
const eachLine = (body: string) => `for line in sys.stdin:\n game = json.loads(line)\n ${body}`;

describe("a beginner's program plays", () => {
  it.each(
    Object.entries({
      'without flushing': eachLine(`print(${next})`),
      'with CRLF': eachLine(`sys.stdout.write(${next} + "\\r\\n")`),
      'with no line ending': eachLine(`print(${next}, end="")`),
      'with a prompt': `while True:\n game = json.loads(input("Game: "))\n print(${next})`,
      'when it prints its answer twice': eachLine(`print(${next} + "\\n" + ${next})`),
      'when it exits after one move': `game = json.loads(input())\nprint(${next})`,
      'when it reads to the end of its input': `game = json.load(sys.stdin)\nprint(${next})`,
    }),
  )('%s', async (name, source) => {
    const { ada, bob, challenge } = await adaAndBob();
    const [first, second] = [await challenge(), await challenge()];
    await ada.act(second, { type: 'drop', column: 7 });
    await bob.act(second, { type: 'drop', column: 7 });

    const timeout = name.includes('end of its input') ? '4' : '60';
    const bot = startBot(ada, ['--exec', python(source), '--timeout', timeout]);
    await expectMoves(ada, first, '1');
    await expectMoves(ada, second, '772');
    await bob.act(first, { type: 'drop', column: 7 });
    await expectMoves(ada, first, '172');
    expect(bot.output.stderr).not.toContain('try 1');
  });

  it('when it never reads its input', async () => {
    const { ada, bob, challenge } = await adaAndBob();
    const id = await challenge();
    startBot(ada, ['--exec', python(`print(${drop(4)})`)]);
    await expectMoves(ada, id, '4');
    await bob.act(id, { type: 'drop', column: 1 });
    await expectMoves(ada, id, '414');
  });

  it('from a path with spaces that nobody quoted', async () => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const path = scratchFile("ada's first bot.py", `import json\ninput()\nprint(${drop(2)})`);
    startBot(ada, ['--exec', `python3 ${path}`]);
    await expectMoves(ada, id, '2');
  });

  it('with debugging prints, which are shown and not obeyed', async () => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const prints = [
      'thinking…',
      '5',
      '{"depth": 3}',
      '{"type": "debug"}',
      '{"type": "drop", "column": 6, "score": 0.5}',
      'trying {"type": "drop", "column": 7}',
    ];
    const chatter = prints.map((line) => `print(${JSON.stringify(line)})`).join('; ');
    const source = eachLine(`print(line); ${chatter}; time.sleep(0.4); print(${next})`);
    const bot = startBot(ada, ['--exec', python(source)]);
    await expectMoves(ada, id, '1');
    for (const line of prints) expect(bot.output.stderr).toContain(`| ${line}\n`);
    expect(bot.output.stderr).not.toContain('try 1');
  });
});

describe('a faulty program', () => {
  it.each([
    ['crashes', eachLine('1 / 0'), /ZeroDivisionError[^]*exited \(status 1\) without answering/],
    ['exits at once', 'pass', /exited \(status 0\) without answering/],
    ['moves illegally', eachLine(`print(${drop(0)})`), /column must be a whole number from 1 to 7/],
    ['hangs', 'time.sleep(600)', /no answer in 0.5 s/],
    ['prints a dict', 'print({"type": "drop"})', /not an answer: {'type'.*\n.*"column": …/],
  ])('that %s is reported, and its game resigned with no move made', async (name, source, why) => {
    const { ada, bob, challenge } = await adaAndBob();
    const id = await challenge();
    await ada.act(id, { type: 'drop', column: 4 });
    await bob.act(id, { type: 'drop', column: 5 });
    const timeout = name === 'hangs' ? '0.5' : '20';
    const bot = startBot(ada, ['--exec', python(source), '--timeout', timeout]);

    expect(await ending(ada, id)).toMatchObject({
      result: { winner: 1, reason: 'resignation' },
      view: { moves: '45' },
    });
    await expect.poll(() => bot.output.stderr).toContain(`/games/${id}: resigned`);
    expect(bot.output.stderr).toMatch(why);
    expect(bot.output.stderr).toContain('"moves":"45"');
    expect(bot.output.stderr).toContain(`/games/${id}, try 4 of 4`);
  });

  it("is told the server's reason, and may mend its ways", async () => {
    const { ada, challenge } = await adaAndBob();
    const id = await challenge();
    const source = eachLine(`print(${drop('3 if "from 1 to 7" in game.get("error", "") else 8')})`);
    startBot(ada, ['--exec', python(source)]);
    await expectMoves(ada, id, '3');
  });

  it("never has its late answer taken for another game's", async () => {
    const { ada, challenge } = await adaAndBob();
    const [first, slow, last] = [await challenge(), await challenge(), await challenge()];
    const source = eachLine(
      `slow = game["id"] == "${slow}"; time.sleep(2.5 * slow); print(${drop('7 if slow else 1')})`,
    );
    startBot(ada, ['--exec', python(source), '--timeout', '2']);
    await expectMoves(ada, first, '1');
    await expectMoves(ada, last, '1');
  });

  it('that has worked, and then is late, is not taken for one that does not flush', async () => {
    const { ada, bob, challenge } = await adaAndBob();
    const id = await challenge();
    // Its first answer is prompt. The others come only once the runner has stopped waiting.
    const source = eachLine(`game["view"]["moves"] and sys.stdin.read(); print(${next})`);
    const bot = startBot(ada, ['--exec', python(source), '--timeout', '2']);
    await expectMoves(ada, id, '1');
    await bob.act(id, { type: 'drop', column: 7 });
    await expect.poll(() => bot.output.stderr).toMatch(/try 2 of 4|started afresh/);
    expect(bot.output.stderr).not.toContain('started afresh');
  });

  it('that has worked, and then no longer starts, has its game resigned', async () => {
    const { ada, bob, challenge } = await adaAndBob();
    const id = await challenge();
    startBot(ada, ['--exec', python(`input()\nos.remove(__file__)\nprint(${drop(4)})`)]);
    await expectMoves(ada, id, '4');
    await bob.act(id, { type: 'drop', column: 5 });
    expect((await ending(ada, id)).result).toEqual({ winner: 1, reason: 'resignation' });
  });
});

describe('a program that cannot start', () => {
  it.each([
    ['a mistyped command', () => 'pyhton3 bot.py', 127, 'not found'],
    ['a mistyped file', () => 'python3 mistyped.py', 2, 'No such file'],
    ['a syntax error', () => python('def choose(:'), 1, 'SyntaxError'],
    ['a slow import that fails', () => python('time.sleep(1.5)\nimport nmupy'), 1, 'nmupy'],
  ])('for %s costs no game', async (_name, makeCommand, programStatus, why) => {
    const { ada, challenge } = await adaAndBob();
    const ids = [await challenge(), await challenge()];
    const command = makeCommand();
    const { status, stderr } = await startBot(ada, ['--exec', command]).exited;
    expect(status).toBe(1);
    expect(stderr).toContain(why);
    expect(stderr).toContain(
      `parlour: The program failed (status ${programStatus}) before it was given a game: ${command}\n`,
    );
    expect(stderr).not.toContain('try 1');
    for (const id of ids) expect((await ada.game(id)).status).toBe('playing');
  });

  it('is reported without waiting for a game', async () => {
    const { ada } = await adaAndBob();
    const { status, stderr } = await startBot(ada, ['--exec', 'python3 mistyped.py']).exited;
    expect(status).toBe(1);
    expect(stderr).toContain('before it was given a game');
  });
});

it.each(['SIGINT', 'SIGTERM'] as const)('%s leaves no process behind', async (signal) => {
  const { ada, challenge } = await adaAndBob();
  const id = await challenge();
  const source = 'os.fork()\nos.write(1, b"pid %d\\n" % os.getpid())\ntime.sleep(600)';
  const bot = startBot(ada, ['--exec', python(source)]);
  const pids = () => [...bot.output.stderr.matchAll(/pid (\d+)/g)].map(([, pid]) => pid);
  await expect.poll(pids).toHaveLength(2);

  // They share the runner's standard error, which could not close while either lived.
  expect((await bot.kill(signal)).status).toBe(0);
  expect((await ada.game(id)).status).toBe('playing');
});
