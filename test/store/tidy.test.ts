import { expect, test } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { startTable } from '../support/table.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD } from '../support/users.ts';

const DAY = 24 * 3600 * 1000;

test('what has expired is cleared away, and no finished game or game of a user ever is', async () => {
  const time = new ManualTime();
  const { server, ada, bob, eve, id } = await startTable({}, { time });
  const { database, lobby, referee } = server.parlour;
  const guest = { id: 'guest', username: null, bot: false };
  const hunt = () => lobby.create(guest, { kind: 'treasure-hunt' });
  const [finished, abandoned] = [await hunt(), await hunt()];
  await referee.act(finished, guest, { type: 'resign' });
  const drop = (column) => outcomeOf(ada.act(id, { type: 'drop', column }, 'a key'));
  await drop(4);
  await playDrops(id, [bob], '4');
  await eve.seek('connect-four');
  await ada.seek('battleship');
  const paired = await bob.seek('battleship');
  await new Client({ server: server.url }).logIn({ username: 'ada', password: PASSWORD });

  const after = async (days: number) => {
    time.slip(days * DAY);
    await time.pass(1);
    const rows = (table) => database.sql.selectFrom(table).selectAll().execute();
    return {
      seeks: (await rows('seeks')).length,
      sessions: (await rows('credentials')).filter(({ name }) => name === null).length,
      games: (await rows('games')).map((game) => game.id).sort(),
    };
  };
  const kept = [id, paired.id, finished].sort();
  const all = [...kept, abandoned].sort();
  expect(await after(0.99)).toEqual({ seeks: 2, sessions: 4, games: all });
  expect(await drop(5)).toBe('409 key-reused');
  expect(await after(28)).toEqual({ seeks: 2, sessions: 4, games: all });
  expect([await drop(5), await drop(5), await drop(4)]).toEqual(['ok', 'ok', '409 key-reused']);
  expect(await after(365)).toEqual({ seeks: 2, sessions: 0, games: kept });
  expect(await ada.session()).toEqual({ username: 'ada' });
});
