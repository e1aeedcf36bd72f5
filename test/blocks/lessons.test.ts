import { execFileSync } from 'node:child_process';
import { runInNewContext, Script } from 'node:vm';
import * as Blockly from 'blockly';
import { expect, test } from 'vitest';
import { defineBlocks } from '../../src/adapters/blocks/language/define.ts';
import { jointOf, plugOf } from '../../src/adapters/blocks/language/joints.ts';
import { sourceOf } from '../../src/adapters/blocks/language/source.ts';
import { toolboxFor } from '../../src/adapters/blocks/language/toolbox.ts';
import { isBlockType } from '../../src/adapters/blocks/language/vocabulary.ts';
import { lessonFor } from '../../src/adapters/blocks/lessons/index.ts';
import { checkWorkspace } from '../../src/adapters/blocks/projects/check-workspace.ts';
import { seededRandom } from '../../src/engine/random.ts';
import * as b from '../support/blocks.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { startServer } from '../support/server.ts';
import { solutions } from './solutions.ts';

defineBlocks();

/** As the editor would save it. */
function throughBlockly(saved: object) {
  const workspace = new Blockly.Workspace();
  Blockly.serialization.workspaces.load(saved, workspace);
  return Blockly.serialization.workspaces.save(workspace);
}

test.each([
  ['battleship', 'computer-medium'],
  ['connect-four', 'computer-easy'],
  ['treasure-hunt', undefined],
])(
  'the starter for %s plays to the end, and blocks can meet each challenge',
  async (kind, opponent) => {
    const server = await startServer({ random: seededRandom(1) });
    const ada = await server.user('ada');
    const { starter, challenges } = lessonFor(kind);
    const titlesMet = async (saved: object) => {
      const run = b.runBlocks(ada, throughBlockly(saved), await ada.createGame({ kind, opponent }));
      await run.ended;
      expect(run.all('error')).toEqual([]);
      const [{ game }] = run.all('game-over');
      expect(game.result.reason).toBe('play');
      return challenges.filter((each) => each.isMet(game)).map(({ title }) => title);
    };

    expect(await titlesMet(starter)).not.toContain(challenges[0].title);
    const met = new Set<string>();
    for (let games = 0; games < 40 && met.size < 3; games++) {
      for (const title of await titlesMet(solutions[kind])) met.add(title);
    }
    expect(met).toEqual(new Set(challenges.map(({ title }) => title)));
  },
);

test('the general starter plays a kind that the editor has never heard of', async () => {
  const server = await startServer({ kinds: await kindsWith('noughts') });
  const ada = await server.user('ada');
  const game = await ada.createGame({ kind: 'noughts', opponent: 'computer-easy' });
  const run = b.runBlocks(ada, throughBlockly(lessonFor(game.kind).starter), game);
  await run.ended;
  expect(run.said()).toEqual([(await ada.game(game.id)).outcomes[game.seat]]);
});

test.each([...Object.keys(solutions), 'other'])(
  'each block for %s loads and can be read',
  (kind) => {
    const offered = toolboxFor(kind).contents.flatMap(({ contents }) => contents);
    for (const { kind: _, ...saved } of offered.filter((each) => each.kind === 'block')) {
      expect(isBlockType(saved.type)).toBe(true);
      const alone = Blockly.serialization.blocks.append(saved, new Blockly.Workspace());
      const script = alone.outputConnection
        ? b.when('when_run', b.say(saved))
        : alone.previousConnection
          ? b.when('when_run', b.forever(saved))
          : saved;
      const source = sourceOf(throughBlockly(b.workspace(script)), 'javascript');
      expect(source, saved.type).not.toMatch(/log\(null\)|^ *null;/m);
      expect(source, saved.type).toContain('function on');
      expect(() => new Script(source), source).not.toThrow();
    }
  },
);

test('an upload is held to the joints that Blockly gives each block', () => {
  const extraState = { itemCount: 2, elseIfCount: 1, hasElse: true, name: 'f', params: ['n'] };
  const plug = ({ type }) => (type === Blockly.ConnectionType.INPUT_VALUE ? 'value' : 'statement');
  for (const type of Object.keys(Blockly.Blocks).filter(isBlockType)) {
    const block = new Blockly.Workspace().newBlock(type);
    if (!type.startsWith('procedures_def')) block.loadExtraState?.(extraState);
    const stacks = block.previousConnection ? 'statement' : 'head';
    expect(plugOf(type), type).toBe(block.outputConnection ? 'value' : stacks);
    const next = { name: 'next', connection: block.nextConnection };
    for (const { name, connection } of [...block.inputList, next]) {
      expect(jointOf(type, name), `${type} ${name}`).toBe(
        connection ? plug(connection) : undefined,
      );
    }
  }
  for (const each of Object.values(solutions)) checkWorkspace(throughBlockly(each), 'file');
});

test('Blockly lets "break out" stand in a forever', () => {
  const workspace = new Blockly.Workspace();
  const saved = b.forever(b.marked(b.block('controls_flow_statements')));
  Blockly.serialization.blocks.append(saved, workspace);
  expect(workspace.getBlockById('marked').getSurroundLoop()?.type).toBe('forever');
});

test('a program reads as plain Python and JavaScript, whatever its names hold', () => {
  const name = 'x); import os #\n';
  const program = b.workspace(
    b.define('print', ['n'], [], b.maths(b.maths(b.get('n'), 'ADD', 1), 'MULTIPLY', 2)),
    b.when(
      'when_miss',
      b.set(name, b.block('list_item', b.get('row'), b.list(1, '"\n'))),
      b.count('i', 1, 10, b.say(b.call('print', { n: b.random(1, b.get('i')) }))),
    ),
  );
  expect(sourceOf(program, 'python')).toBe(`# Parlour calls each on_ function when its event comes.
import random

def print2(n):
    return (n + 1) * 2

def on_miss(role, row, column):
    global x_import_os, i
    x_import_os = [1, "\\"\\n"][row - 1]
    for i in range(1, 11):
        print(print2(random.randint(1, i)))
`);
  for (const each of [program, ...Object.values(solutions)]) {
    expect(() => new Script(sourceOf(each, 'javascript'))).not.toThrow();
    const input = sourceOf(each, 'python');
    execFileSync('python3', ['-c', 'import sys; compile(sys.stdin.read(), "", "exec")'], { input });
  }
});

test('both readings, when run, say what the blocks say', async () => {
  const [x, i] = [b.get('x'), b.get('i')];
  const answer = (test) => b.onlyIf(test, [b.say('yes')], [b.say('no')]);
  const size = b.block('list_size', x);
  const program = b.workspace(
    b.when(
      'when_run',
      b.set('x', b.list(1, b.list(2, 3), 4)),
      ...['EQ', 'NEQ'].map((op) => answer(b.compare(x, op, b.list(1, b.list(2, 3), 4)))),
      answer(b.not(b.and(b.compare(size, 'GT', 1), b.block('list_contains', x, b.list(2, 3))))),
      b.say(b.block('math_modulo', -1, 3)),
      b.say(b.withFields(b.block('math_round', 2.5), { OP: 'ROUND' })),
      b.say(b.maths(-2, 'POWER', b.maths(3, 'MINUS', 1))),
      b.count('i', size, 1, b.say(b.block('text_letter', i, 'abc'))),
      b.count('i', 1, 2, b.say(b.join('row ', i))),
      b.repeat(size, b.block('list_delete', 1, x)),
      b.say(size),
      b.say(b.get('size')),
      b.block('battleship_start'),
    ),
  );
  const expected = ['yes', 'no', 'no', '2', '3', '4', 'c', 'b', 'a', 'row 1', 'row 2', '0', '10'];

  const ada = await (await startServer()).user('ada');
  const game = await ada.createGame({ kind: 'battleship', opponent: 'computer-easy' });
  await expect.poll(b.runBlocks(ada, program, game).said).toEqual(expected);
  const logged: string[] = [];
  const given = { console: { log: (line) => logged.push(String(line)) }, startGame() {} };
  runInNewContext(`${sourceOf(program, 'javascript')}onRun();`, given);
  expect(logged).toEqual(expected);
  const input = `${sourceOf(program, 'python')}start_game = int\non_run()`;
  expect(String(execFileSync('python3', { input })).trim().split('\n')).toEqual(expected);
});

test.each([
  ['battleship', { size: 12 }],
  ['connect-four', { rows: 4, columns: 11 }],
])('the starter for %s plays on another board: %o', async (kind, options) => {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const game = await ada.createGame({ kind, opponent: 'bob', options, seat: 0 });
  const { starter, challenges } = lessonFor(kind);
  const runs = [ada, bob].map((user) => b.runBlocks(user, starter, game));
  for (const run of runs) {
    await run.ended;
    expect(run.all('error')).toEqual([]);
    // Nor is "bob still needs to place 5 ships" left on the block that starts the game.
    expect(run.progress().refusals).toEqual([]);
    const [{ game: played }] = run.all('game-over');
    expect(challenges.at(-1).isMet(played)).toBe(false);
    expect(() => challenges.map(({ isMet }) => isMet(played))).not.toThrow();
  }
  const { view, result } = await ada.game(game.id);
  expect(result.reason).toBe('play');
  if (kind === 'battleship') expect(view.shots[0].some(({ row }) => row === 12)).toBe(true);
  else expect(view.moves).toMatch(/[89ab]/);
});
