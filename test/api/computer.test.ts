import { expect, test } from 'vitest';
import { placeFleet, playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';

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

async function wholeReview(user, id) {
  const verdicts = [];
  for (;;) {
    const answer = await user.review(id, { after: verdicts.length, wait: 30 });
    verdicts.push(...answer.verdicts);
    if (answer.cursor === answer.turns) return verdicts;
  }
}

test('only an ended game is reviewed, from its last turn backwards, and once', async () => {
  const { server, ada, bob, eve, id } = await startTable({ kind: 'battleship' });
  for (const player of [ada, bob]) await placeFleet(id, player);
  await ada.act(id, { type: 'start' });
  for (const row of [1, 7, 9]) {
    for (const player of [ada, bob]) await player.act(id, { type: 'fire', row, column: 3 });
  }
  expect(await outcomeOf(ada.review(id))).toBe('409 game-not-over');
  await ada.act(id, { type: 'resign' });

  const verdicts = await wholeReview(eve, id);
  expect(verdicts.map(({ turn }) => turn)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(verdicts.map(({ chosen }) => chosen.row)).toEqual([9, 9, 7, 7, 1, 1]);
  expect(await outcomeOf(ada.review(id, { after: 7 }))).toBe('409 cursor-past-end');
  await server.stop();
  await server.startAgain();
  await expect.poll(() => ada.review(id)).toEqual({ verdicts, cursor: 6, turns: 6 });
});

test('a hunt is reviewed turn by turn, and a hint is no turn', async () => {
  const { ada } = await startTable();
  const { id, view } = await ada.createGame({ kind: 'treasure-hunt' });
  const action = { type: 'move', room: view.exits[0] } as const;
  await ada.act(id, { type: 'hint' });
  await ada.act(id, action);
  await ada.act(id, { type: 'resign' });
  const verdicts = await wholeReview(ada, id);
  expect(verdicts).toMatchObject([{ room: view.room, played: { action, risk: 0 } }]);
});
