import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { Client } from '../../src/client/client.ts';
import { emptySqlite, scratchFolder } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import { runParlour } from '../support/process.ts';
import { liveIn, lookAround } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { openSocket } from '../support/socket.ts';
import { startTable } from '../support/table.ts';
import { terms } from '../support/tournaments.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD, reconnect } from '../support/users.ts';

test('a backup of a running server restores whole, and overwrites nothing', async () => {
  const time = new ManualTime();
  const server = await startServer({ time });
  const ada = await liveIn(server);
  const restored = emptySqlite();
  const backUp = () =>
    runParlour(['backup', join(restored.data, 'parlour.db'), ...server.database.flags]);
  expect((await backUp()).status).toBe(0);
  expect(await backUp()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });

  const { url } = await startServer({ time, database: restored });
  expect(await lookAround(reconnect(ada, url))).toEqual(await lookAround(ada));
});

test('reset-password prints the only password that now works, and ends every login', async () => {
  const { server, ada } = await startTable();
  const live = await openSocket(ada);
  const browser = new Client({ server: server.url });
  const logIn = (password) => outcomeOf(browser.logIn({ username: 'ada', password }));
  await logIn(PASSWORD);
  const { stdout, stderr } = await runParlour(['reset-password', 'ADA', ...server.database.flags]);
  expect(stderr).toBe('Logged ada out everywhere, and revoked 1 token.\n');
  expect([await outcomeOf(ada.session()), await live.closed]).toEqual(['401 wrong-token', 4401]);
  expect(await outcomeOf(browser.session())).toBe('401 not-logged-in');
  expect([await logIn(PASSWORD), await logIn(stdout.trim())]).toEqual([
    '401 wrong-credentials',
    'ok',
  ]);
});

test('reset-password can keep the tokens', async () => {
  const { server, ada } = await startTable();
  const args = ['reset-password', 'ada', '--keep-tokens', ...server.database.flags];
  expect((await runParlour(args)).stderr).toContain('kept their tokens');
  expect(await outcomeOf(ada.session())).toBe('ok');
});

test('remove-user takes effect on a running server', async () => {
  const { server, ada, bob, id } = await startTable();
  await playDrops(id, [ada, bob], '44');
  const [removed, opponent] = [await openSocket(ada), await openSocket(bob)];
  opponent.send({ type: 'follow', gameId: id, after: 2 });

  const { stdout } = await runParlour(['remove-user', 'ada', ...server.database.flags]);
  expect(stdout).toBe('Removed ada\n');
  expect(await removed.closed).toBe(4401);
  const { events } = await opponent.next('events', ({ cursor }) => cursor > 2);
  expect(events.at(-1)).toMatchObject({ type: 'ended', winner: 1, reason: 'resignation' });
  await expect.poll(async () => (await bob.game(id)).seats[0].username).toBeNull();
});

test('remove-user stops the tournaments that the user organised', async () => {
  const { server, ada, bob } = await startTable();
  const api = new TournamentClient(ada);
  const { id } = await api.create({ ...terms, gamesPerPair: 100 });
  await api.add(id, ['computer-easy', 'computer-medium']);
  await api.start(id);
  await runParlour(['remove-user', 'ada', ...server.database.flags]);
  await expect
    .poll(() => new TournamentClient(bob).get(id))
    .toMatchObject({ status: 'cancelled', playing: [] });
});

test.each([
  [['remove-user', 'nobody'], 'There is no user named "nobody"'],
  [['reset-password', 'computer-best'], 'computer-best is the computer'],
  [['backup', '/no/such/folder/copy.db'], 'Cannot write /no/such/folder/copy.db'],
  [['backup', ''], 'cannot be blank'],
  [['copy', '--to', ''], 'cannot be blank'],
])('%j is one plain line', async (args, cause) => {
  const { database } = await startServer();
  const { status, stderr } = await runParlour([...args, ...database.flags]);
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(cause), '']]);
});

test('a mistyped folder is not taken for an empty database', async () => {
  const { stderr } = await runParlour(['remove-user', 'ada', '--data', scratchFolder()]);
  expect(stderr).toContain('There is no Parlour database in');
});
