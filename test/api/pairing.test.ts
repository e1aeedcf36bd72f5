import { expect, test } from 'vitest';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';

const kind = 'battleship';
const clock = { seconds: 180, increment: 2 };

test('quick play pairs only those who ask the same, in a game that nobody can delete', async () => {
  const { ada, bob, eve } = await startTable();
  expect(await ada.seek(kind, { clock })).toBeNull();
  expect(await eve.seek(kind, { clock, rated: true })).toBeNull();
  expect(await bob.seek('connect-four', { clock })).toBeNull();

  const game = await bob.seek(kind, { clock });
  expect(game).toMatchObject({ creator: null, status: 'playing', clock });
  expect((await ada.seek(kind, { clock })).id).toBe(game.id);
  expect(await outcomeOf(bob.deleteGame(game.id))).toBe('403 not-creator');

  await ada.act(game.id, { type: 'resign' });
  expect(await ada.seek(kind, { clock })).toBeNull();
});

test('quick play clicked many times at once makes one game, and never against oneself', async () => {
  const { ada, bob } = await startTable();
  expect(await Promise.all([ada.seek(kind), ada.seek(kind)])).toEqual([null, null]);
  await Promise.all([bob, ada, bob, ada, bob].map((user) => user.seek(kind)));
  const { games } = await ada.games({ kind });
  expect(games.map(({ seats }) => seats.map(({ username }) => username).sort())).toEqual([
    ['ada', 'bob'],
  ]);
});

test('a seek lapses unless it is repeated within a minute, or when it is deleted', async () => {
  const time = new ManualTime();
  const { ada, bob, eve } = await startTable({}, { time });
  await ada.seek(kind);
  time.slip(60_000);
  expect(await bob.seek(kind)).toBeNull();
  await bob.cancelSeek(kind);
  expect(await eve.seek(kind)).toBeNull();
  time.slip(50_000);
  await eve.seek(kind);
  time.slip(50_000);
  expect(await ada.seek(kind)).not.toBeNull();
});

test('a rematch begins once both have asked, on the same terms with seats swapped', async () => {
  const { ada, bob, eve, id } = await startTable({ clock, rated: true });
  expect(await outcomeOf(ada.rematch(id))).toBe('409 game-not-over');
  await playDrops(id, [ada, bob], '1212121');
  expect(await outcomeOf(eve.rematch(id))).toBe('403 not-seated');
  expect(await ada.rematch(id)).toBeNull();
  expect(await ada.rematch(id)).toBeNull();
  expect((await bob.game(id)).rematchOffers).toEqual([0]);

  const [next, again] = await Promise.all([bob.rematch(id), bob.rematch(id)]);
  expect(next).toMatchObject({ id: again.id, seat: 0, rated: true, turns: 0 });
  expect(next.clock).toMatchObject({ ...clock, remaining: [180_000, 180_000] });
  expect(await ada.rematch(id)).toMatchObject({ id: next.id, seat: 1 });
  expect(await ada.game(id)).toMatchObject({ nextGameId: next.id, cursor: 8 });
});

test('a declined rematch must be offered again', async () => {
  const { ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '1212121');
  await ada.rematch(id);
  await bob.cancelRematch(id);
  expect(await bob.rematch(id)).toBeNull();
});
