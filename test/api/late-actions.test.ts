import { expect, test } from 'vitest';
import { fleetInRows, playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf, tally } from '../support/http.ts';
import { startTable } from '../support/table.ts';

const drop = (column: number) => ({ type: 'drop', column }) as const;

test('an action that was chosen for an earlier turn is refused, though it is legal now', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '4');
  const onThePhone = await bob.game(id);
  await playDrops(id, [bob, ada], '35');
  expect(await refusalOf(bob.act(onThePhone, drop(3)))).toMatchObject({
    status: 409,
    code: 'too-late',
    detail: 'Too late: that was chosen for turn 2, and the game is at turn 4',
  });
  expect((await bob.game(id)).view.moves).toBe('435');
});

test('a late resignation is refused, so that declining a game cannot lose it', async () => {
  const { ada, bob, id } = await startTable({ rated: true });
  const challenge = await bob.game(id);
  await playDrops(id, [ada, bob], '44');
  expect(await outcomeOf(bob.act(challenge, { type: 'resign' }))).toBe('409 too-late');
  expect((await bob.game(id)).status).toBe('playing');
});

test('an accepted action that is repeated with its key gets its answer, however late', async () => {
  const { ada, bob, id } = await startTable();
  const game = await ada.game(id);
  const answer = await ada.act(game, drop(4), 'key');
  await bob.act(id, drop(4));
  expect(await ada.act(game, drop(4), 'key')).toEqual(answer);
});

test('placements that are made at once are all accepted', async () => {
  const { ada, bob, id } = await startTable({ kind: 'battleship' });
  const game = await ada.game(id);
  const placing = [ada, bob].flatMap((each) => fleetInRows().map((ship) => each.act(game, ship)));
  expect(await tally(placing)).toEqual({ ok: 10 });
});
