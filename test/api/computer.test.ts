import { expect, onTestFinished, test, vi } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { range } from '../../src/engine/lists.ts';
import { placeFleet, playDrops } from '../support/games.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';
import { terms } from '../support/tournaments.ts';

async function nextTurn(user) {
  const [game] = await user.turns({ wait: 30 });
  return game;
}

test.each(['easy', 'medium', 'hard', 'best'])(
  'computer-%s is a labelled user who replies',
  async (level) => {
    const opponent = `computer-${level}`;
    const { ada, id } = await startTable({ opponent });
    await playDrops(id, [ada], '4');
    expect(await nextTurn(ada)).toMatchObject({
      turns: 2,
      seats: [{}, { username: opponent, bot: true }],
    });
  },
);

test('the computer accepts a rematch, and moves when it is first', async () => {
  const { ada, id } = await startTable({ opponent: 'computer-best' });
  await ada.act(id, { type: 'resign' });
  const rematch = await ada.rematch(id);
  expect(await nextTurn(ada)).toMatchObject({ id: rematch.id, seat: 1, view: { moves: '4' } });
});

test('the computer places its fleet, starts, and plays Battleship to the end', async () => {
  const { ada, id } = await startTable({ kind: 'battleship', opponent: 'computer-best' });
  await placeFleet(id, ada);
  let game = await ada.game(id);
  for (; !game.result; game = await ada.game(id)) {
    const shots = game.view.shots[0].length;
    if (game.view.phase === 'shooting' && game.awaiting[0] === 0) {
      await ada.act(id, {
        type: 'fire',
        row: Math.floor(shots / 10) + 1,
        column: (shots % 10) + 1,
      });
    } else await ada.events(id, { after: game.cursor, wait: 30 });
  }
  expect(game.result.reason).toBe('play');
  expect(await ada.scores({ kind: 'battleship' })).toEqual([]);
});

test('a turn that the computer owed is taken after a restart', async () => {
  const { server, ada, id } = await startTable({ opponent: 'computer-easy' });
  await playDrops(id, [ada], '4');
  // The worker is still starting when the server stops.
  await server.stop();
  await server.startAgain();
  await expect.poll(async () => (await ada.game(id)).turns).toBe(2);
});

/** The computer's thoughts on every other game last until they are let go. */
function thinkOnlyOf({ parlour: { games } }, gameId: string) {
  const open = games.open.bind(games);
  const begun: string[] = [];
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  onTestFinished(() => letGo());
  vi.spyOn(games, 'open').mockImplementation(async (id, player) => {
    if (id !== gameId && player.id.startsWith('computer-')) {
      begun.push(id);
      await held;
    }
    return open(id, player);
  });
  return { begun, letGo };
}

const MOST_THREADS_FOR_ONE_USER = 3;

test("one user's many games neither hold every thread nor are looked at before their turn", async () => {
  const { server, ada, eve, id } = await startTable({ opponent: 'computer-easy' });
  const { begun, letGo } = thinkOnlyOf(server, id);
  for (const n of range(1, 12)) {
    const opponent = n % 2 ? 'computer-easy' : 'computer-medium';
    await eve.createGame({ kind: 'connect-four', opponent, seat: 1 });
  }
  await playDrops(id, [ada], '4');
  expect(await nextTurn(ada)).toMatchObject({ turns: 2 });
  expect(begun.length).toBeLessThanOrEqual(MOST_THREADS_FOR_ONE_USER);
  letGo();
  await expect.poll(() => eve.turns()).toHaveLength(12);
});

test("games between two computers wait in their organiser's line", async () => {
  const { server, ada, eve, id } = await startTable({ opponent: 'computer-easy' });
  const { begun } = thinkOnlyOf(server, id);
  const tournaments = new TournamentClient(eve);
  for (const n of range(1, 4)) {
    const tournament = await tournaments.create({ ...terms, name: `Computers ${n}` });
    await tournaments.add(tournament.id, ['computer-easy', 'computer-medium']);
    await tournaments.start(tournament.id);
    await server.parlour.director.advance(tournament.id);
  }
  const own = await eve.createGame({ kind: 'connect-four', opponent: 'computer-easy', seat: 1 });
  await playDrops(id, [ada], '4');
  expect(await nextTurn(ada)).toMatchObject({ turns: 2 });
  expect(begun.length).toBeLessThanOrEqual(MOST_THREADS_FOR_ONE_USER);
  expect(begun).not.toContain(own.id);
});

test('the computer does not lose on time, however long it is kept waiting', async () => {
  const time = new ManualTime();
  const game = { opponent: 'computer-easy', rated: true, clock: { seconds: 5 } };
  const { server, ada, id } = await startTable(game, { time });
  await playDrops(id, [ada], '4');
  await nextTurn(ada);
  const { letGo } = thinkOnlyOf(server, 'no game');
  await playDrops(id, [ada], '4');
  await time.pass(60_000);
  expect(await ada.game(id)).toMatchObject({ turns: 3, result: null, clock: { running: [] } });
  letGo();
  expect(await nextTurn(ada)).toMatchObject({ turns: 4, clock: { running: [0] } });
});

test('a turn that nobody announced is found, behind more than a page of other games', async () => {
  const time = new ManualTime();
  const { server, ada, eve } = await startTable({}, { time });
  const game = { kind: 'connect-four', opponent: 'computer-easy' } as const;
  await Promise.all(range(1, 110).map(() => eve.createGame(game)));
  const { id } = await ada.createGame(game);
  await time.pass(1000);
  const deliver = vi.spyOn(server.parlour.database.notices, 'deliver').mockReturnValue();
  await playDrops(id, [ada], '4');
  deliver.mockRestore();
  await time.pass(8000);
  await expect.poll(async () => (await ada.game(id)).turns).toBe(2);
});
