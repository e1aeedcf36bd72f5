import { expect, test } from 'vitest';
import { lessonFor } from '../../src/adapters/blocks/lessons/index.ts';
import { Controls } from '../../src/adapters/blocks/runner/controls.ts';
import { Battleship } from '../../src/client/index.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { range } from '../../src/engine/lists.ts';
import { attemptOf, enrol, setAssignment, submit } from '../support/assignments.ts';
import * as b from '../support/blocks.ts';
import { block, get, marked, runBlocks, say, set, when, workspace } from '../support/blocks.ts';
import { placeFleet as placeByHand } from '../support/games.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { startProxy } from '../support/proxy.ts';
import { startServer } from '../support/server.ts';
import { terms } from '../support/tournaments.ts';
import { reconnect } from '../support/users.ts';
import { placeFleet } from './solutions.ts';

async function setUp(kind = 'connect-four', more = {}) {
  const server = await startServer();
  const [ada, bob] = [await server.user('ada'), await server.user('bob')];
  const game = await ada.createGame({ kind, opponent: 'bob', seat: 0, ...more });
  return { server, ada, bob, game };
}

const x = get('x');
const big = block('lists_repeat', 0, 100_000);
const starterOf = (kind: string) => lessonFor(kind).starter.blocks.blocks;

test('each mistake stops the program with advice, on the block that made it', async () => {
  const { ada, game } = await setUp();
  const loop = b.define('loop', [], [], marked(b.call('loop')));
  const cases = [
    [
      'There is no item 7: the list has only 3.',
      say(marked(block('list_item', 7, b.list(1, 2, 3)))),
    ],
    ['"__proto__" has no value yet', say(marked(get('__proto__')))],
    ['empty socket', marked(block('controls_if'))],
    ['needs a number, but it got "four"', marked(block('four_drop', 'four'))],
    ['divides by 0', say(marked(b.maths(1, 'DIVIDE', 0)))],
    [
      '10,000,000 blocks without a rest',
      marked(b.forever(set('x', block('lists_repeat', 0, 900)))),
    ],
    ['200 deep', say(b.call('loop'))],
    ['only 100,000 items', set('x', b.list()), b.forever(marked(block('list_add', 1, x)))],
    ['only 10,000 letters', set('x', 'ha'), b.forever(set('x', marked(b.join(x, x))))],
    ['over 1,000,000 items', set('x', b.list()), b.forever(block('list_add', marked(big), x))],
    ['over 1,000,000 items', say(b.list(...Array(500).fill(marked(big))))],
    ['from another game', marked(block('battleship_restart'))],
    ['from another game', marked({ type: 'constructor' })],
  ];
  for (const [words, ...body] of cases) {
    const run = runBlocks(ada, workspace(loop, when('when_run', ...body)), game, { delayMs: 1 });
    await run.ended;
    expect(run.all('error')).toMatchObject([
      { blockId: 'marked', message: expect.stringContaining(words) },
    ]);
  }

  const idle = runBlocks(ada, workspace(marked(when('when_my_turn', block('four_drop', 9)))), game);
  await idle.ended;
  expect(idle.all('error')).toMatchObject([
    { blockId: 'marked', message: expect.stringMatching(/without making a move.*from 1 to 7/) },
  ]);
  for (const damaged of [null, 'x', { blocks: { blocks: [7, { type: {}, inputs: [] }] } }]) {
    const run = runBlocks(ada, damaged, game);
    await run.ended;
    expect(run.all('error')[0].message).toContain('Nothing can run yet');
  }
});

test('a click that comes before the game has been fetched is not lost', async () => {
  const { ada, game } = await setUp();
  const run = runBlocks(ada, workspace(when('when_column_clicked', say(get('column')))), game);
  for (const column of [3, 5]) run.send({ type: 'click', cell: { column } });
  await expect.poll(run.said).toEqual(['3', '5']);
});

test('heavy work, a list that holds itself and a loop that waits all run on, beside clicks', async () => {
  const { ada, game } = await setUp();
  const n = get('n');
  const less = (by: number) => b.call('fib', { n: b.maths(n, 'MINUS', by) });
  const program = workspace(
    b.define(
      'fib',
      ['n'],
      [b.returnIf(b.compare(n, 'LT', 2), n)],
      b.maths(less(1), 'ADD', less(2)),
    ),
    when('when_run', set('x', b.list()), block('list_add', x, x), say(b.call('fib', { n: 20 }))),
    when('when_run', set('ticks', 0), b.forever(b.change('ticks', 1), block('wait', 0))),
    when('when_column_clicked', say(block('four_drop_answer', get('column')))),
  );
  const run = runBlocks(ada, program, game);
  await expect.poll(run.said).toEqual(['6765']);
  for (const column of [3, 5]) run.send({ type: 'click', cell: { column } });
  await expect.poll(run.said).toEqual(['6765', 'true', "It's not your turn!"]);
  await expect.poll(() => Number(run.progress().variables[1].value)).toBeGreaterThan(20);
  expect((await ada.game(game.id)).view.moves).toBe('3');
  expect(run.all('error')).toEqual([]);
});

test('Step runs one block, and shows the next with the variables', async () => {
  const { ada, game } = await setUp();
  const program = workspace({
    ...when('when_run', set('x', 1), marked(set('x', 2)), say(x)),
    id: 'hat',
  });
  const run = runBlocks(ada, program, game, { paused: true });
  await expect.poll(() => run.progress()?.lit).toBe('hat');
  run.send({ type: 'step' });
  await expect.poll(() => run.progress().lit).not.toBe('hat');
  run.send({ type: 'step' });
  await expect.poll(run.progress).toMatchObject({ lit: 'marked', variables: [{ value: '1' }] });
  run.send({ type: 'run' });
  await expect.poll(run.said).toEqual(['2']);
});

test('a slow speed holds for a long loop, and the page is sent only as much as it can show', async () => {
  const { ada, game } = await setUp();
  const counting = workspace(when('when_run', set('x', 0), b.forever(b.change('x', 1))));
  const run = runBlocks(ada, counting, game, { delayMs: 1 });
  const count = () => Number(run.progress()?.variables[0]?.value);
  await expect.poll(count).toBeGreaterThan(1000);
  run.stop();
  const controls = new Controls(100, false);
  const isHeld = (passes: number) => controls.hold(passes) !== undefined;
  expect([21, 1000, 1001].map(isHeld)).toEqual([true, true, false]);

  const refused = range(1, 20).map((n) => ({ ...block('four_drop', 99), id: `${n}` }));
  const wordy = workspace(when('when_run', ...refused, say(get('a name '.repeat(50_000)))));
  const flood = runBlocks(ada, wordy, game);
  await flood.ended;
  expect(flood.progress().refusals).toHaveLength(5);
  expect(flood.all('error')[0].message).toHaveLength(300);
});

test('on a tight clock it plays several games at once, and reports a loss on time', async () => {
  const server = await startServer();
  const [teacher, ada, bob] = await Promise.all(['teacher', 'ada', 'bob'].map(server.user));
  const tournaments = new TournamentClient(teacher);
  const hold = async (seconds: number) => {
    const { id } = await tournaments.create({ ...terms, clock: { seconds } });
    await tournaments.add(id, ['ada', 'bob']);
    await tournaments.start(id);
    return id;
  };
  const all = { kind: 'connect-four', id: null };
  const runs = [ada, bob].map((user) => runBlocks(user, lessonFor(all.kind).starter, all));
  await Promise.all([5, 5, 5, 5].map(hold));
  for (const run of runs) await expect.poll(() => run.all('game-over')).toHaveLength(8);
  expect(runs[0].all('game-over').map(({ game }) => game.result.reason)).toEqual(
    Array(8).fill('play'),
  );

  runs[0].stop();
  const [starter] = starterOf(all.kind);
  const dawdle = when('when_my_turn', say('thinking'), block('wait', 600));
  const slow = runBlocks(ada, workspace(starter, dawdle), all);
  await hold(5);
  await expect.poll(() => slow.all('game-over')).not.toEqual([]);
  await expect
    .poll(() => ada.call('GET', ['games', slow.all('game-over')[0].game.id, 'reports']))
    .toMatchObject({ reports: [{ reason: 'timeout', output: 'thinking\n' }] });
});

test('two programs hear every message once and in order, over a line that is cut and loses answers', async () => {
  const { server, ada, bob, game } = await setUp('battleship');
  const proxy = await startProxy(server.url);
  const [, fire] = starterOf('battleship');
  const tell = (type: string, ...fields: string[]) =>
    when(`when_${type}`, say(b.join(type, ...fields.flatMap((field) => [' ', get(field)]))));
  const shot = ['role', 'row', 'column'];
  const sweep = when(
    'when_your_turn',
    say('your_turn'),
    block(
      'battleship_fire',
      b.maths(b.maths(b.maths(x, 'MINUS', block('math_modulo', x, 10)), 'DIVIDE', 10), 'ADD', 1),
      b.maths(block('math_modulo', x, 10), 'ADD', 1),
    ),
    b.change('x', 1),
  );
  const hats = [
    tell('start'),
    tell('hit', ...shot),
    tell('miss', ...shot),
    tell('game_over', 'role'),
  ];
  const program = workspace(placeFleet, when('when_run', set('x', 0)), sweep, ...hats);
  const run = runBlocks(reconnect(ada, proxy.url), program, game);
  const other = runBlocks(bob, workspace(placeFleet, fire), game);
  for (const lines of [10, 30, 50, 70]) {
    await expect.poll(() => run.said().length).toBeGreaterThan(lines);
    proxy.loseAnswers();
    await new Promise((resolve) => setTimeout(resolve, 100));
    proxy.cut();
    proxy.mend();
  }
  await Promise.all([run.ended, other.ended]);

  const { messages } = await new Battleship(ada, game.id).messages();
  const expected = messages.map(({ type, role, row, column }) =>
    [type.replace(' ', '_'), role, row, column].filter(Boolean).join(' '),
  );
  expect(run.said()).toEqual(expected);
  expect(run.all('game-over')[0].game.refusals).not.toContain('already-fired');
  expect([...run.all('error'), ...other.all('error')]).toEqual([]);
});

test('Run in the middle of a game tells the shots so far and one turn, which is played once', async () => {
  const { ada, bob, game } = await setUp('battleship');
  for (const player of [ada, bob]) await placeByHand(game.id, player);
  await ada.act(game.id, { type: 'start' });
  for (const player of [ada, bob]) await player.act(game.id, { type: 'fire', row: 10, column: 10 });
  const fire = (column: number) => say(block('battleship_fire_answer', 9, column));
  const program = workspace(
    when('when_miss', say(get('role'))),
    when('when_your_turn', fire(1), block('wait', 0.5), fire(2)),
  );
  const run = runBlocks(ada, program, game);
  await expect.poll(async () => (await bob.game(game.id)).turns, { interval: 5 }).toBe(3);
  await bob.act(game.id, { type: 'fire', row: 9, column: 9 });
  await expect
    .poll(() => run.said().slice(0, 6))
    .toEqual(['bob', 'ada', 'true', "It's not your turn!", 'bob', 'ada']);
});

test('a program cannot make games without end, restart a rated one, or reach another route', async () => {
  const { server, ada, game } = await setUp('battleship');
  const restart = block('battleship_restart_answer');
  const endless = runBlocks(ada, workspace(when('when_run', b.forever(say(restart)))), game);
  await endless.ended;
  expect(endless.all('error')[0].message).toContain('50 times');
  expect((await ada.games({ user: 'ada', limit: 200 })).games).toHaveLength(51);

  const rated = await ada.createGame({
    kind: 'battleship',
    opponent: 'bob',
    rated: true,
    clock: { seconds: 600 },
  });
  const role = block('battleship_active_ships', '../../session');
  const run = runBlocks(ada, workspace(when('when_run', say(restart), say(role))), rated);
  await expect
    .poll(run.said)
    .toEqual(['A rated game cannot be reset', 'Role "../../session" is not playing in this game']);
  const watcher = runBlocks(await server.user('eve'), lessonFor('battleship').starter, rated);
  await watcher.ended;
  expect(watcher.all('error')[0].message).toBe('You have no seat in this game.');
});

test('with the switch on it plays an assignment and tournaments, each game afresh, and no other', async () => {
  const { server, ada, bob, game } = await setUp();
  const teacher = await server.user('teacher');
  const assignment = await setAssignment(teacher, await enrol(server, teacher, ada));
  const program = workspace(
    when('when_run', set('x', 0)),
    ...starterOf('connect-four').slice(0, 1),
    when('when_my_turn', b.change('x', 1)),
    when('when_game_ends', say(x)),
  );
  const all = { kind: 'connect-four', id: null };
  const proxy = await startProxy(server.url);
  proxy.blockSockets();
  const run = runBlocks(ada, program, all, { delayMs: 60_000, paused: true });
  runBlocks(reconnect(bob, proxy.url), program, all);
  const tournaments = new TournamentClient(teacher);
  const { id } = await tournaments.create(terms);
  await tournaments.add(id, ['ada', 'bob']);
  await tournaments.start(id);
  let attempt;
  await expect.poll(async () => (attempt = await submit(ada, assignment.id))).toBeTruthy();

  await expect.poll(async () => (await tournaments.get(id)).status).toBe('ended');
  await expect.poll(async () => (await attemptOf(ada, attempt.id)).status).toBe('ended');
  const played = (await ada.games({ user: 'ada' })).games.filter(({ binding }) => binding);
  expect(new Set(played.map(({ result }) => result.reason))).toEqual(new Set(['play']));
  const ownTurns = played.map(
    ({ turns, seats }) => (turns + Number(seats[0].username === 'ada')) >> 1,
  );
  await expect.poll(() => run.said().map(Number).sort()).toEqual(ownTurns.sort());
  expect((await ada.game(game.id)).turns).toBe(0);

  run.stop();
  const broken = runBlocks(ada, workspace(when('when_my_turn', say('hello'), say(x))), all);
  await expect.poll(() => submit(ada, assignment.id)).toBeTruthy();
  await expect.poll(() => broken.all('error')).toHaveLength(1);
  const [{ gameId, message }] = broken.all('error');
  await expect
    .poll(() => ada.call('GET', ['games', gameId, 'reports']))
    .toMatchObject({
      reports: [{ reason: 'crash', message: message.split(' Your clock')[0], output: 'hello\n' }],
    });
  expect(message).toContain('Your clock is still running');
  expect((await ada.game(gameId)).result).toBeNull();
});

test('the general blocks play only what the server offers, so a program cannot resign', async () => {
  const server = await startServer({ kinds: await kindsWith('noughts') });
  const ada = await server.user('ada');
  const game = await ada.createGame({ kind: 'noughts', opponent: 'computer-easy', seat: 0 });
  const first = block('list_item', 1, block('game_legal_actions'));
  const tries = ['resign', block('game_view')].map((each) => say(block('game_play_answer', each)));
  const prototype = say(marked(block('game_part', 'constructor', first)));
  const run = runBlocks(ada, workspace(when('when_my_turn', ...tries, prototype)), game);
  await run.ended;
  expect(run.said()).toEqual(Array(2).fill(expect.stringContaining('not one of the legal')));
  expect(run.all('error')[0].message).toMatch(/^It has no part "constructor". Its parts are: type/);
  expect(await ada.game(game.id)).toMatchObject({ turns: 0, result: null });
});
