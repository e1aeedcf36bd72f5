import { expect, test } from 'vitest';
import { claimPost } from '../../src/store/form-posts.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD } from '../support/users.ts';

const cookiesOf = (response: Response) =>
  response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);

/** Opens a page. `post` sends a form of it, with the cookies that the browser had by then. */
async function openForm(url: string, path: string, session: string[] = []) {
  const page = await fetch(url + path, { headers: { cookie: session.join('; ') } });
  const key = /name="form_key" value="(\w+)"/.exec(await page.text())[1];
  const cookies = [...session, ...cookiesOf(page)];
  const post = (action: string, fields: object, { server = url, jar = cookies, signal } = {}) =>
    fetch(server + action, {
      method: 'POST',
      redirect: 'manual',
      headers: { cookie: jar.join('; ') },
      body: new URLSearchParams({ form_key: key, ...fields }),
      signal,
    });
  return { key, cookies, post };
}

const signUp = { username: 'ada', password: PASSWORD, intent: 'sign-up' };
const easyGame = { kind: 'connect-four', opponent: 'computer-easy' };

async function start() {
  const time = new ManualTime();
  const server = await startServer({ time });
  const { post } = await openForm(server.url, '/login');
  const session = cookiesOf(await post('/login', signUp));
  const rows = (table) => server.parlour.database.sql.selectFrom(table).selectAll().execute();
  return { time, server, session, rows };
}

test('a sign-up sent to two servers at once logs in at both, with one session', async () => {
  const one = await startServer();
  const two = await startServer({ database: one.database });
  const { post } = await openForm(one.url, '/login');
  const answers = await Promise.all(
    [one, two, one, two].map(({ url }) => post('/login', signUp, { server: url })),
  );
  expect(answers.map(({ status }) => status)).toEqual([303, 303, 303, 303]);
  const sessions = new Set(answers.flatMap(cookiesOf));
  expect(sessions.size).toBe(1);
  const who = await fetch(`${two.url}/api/session`, { headers: { cookie: [...sessions][0] } });
  expect(await who.json()).toEqual({ username: 'ada' });
});

test('a repeat waits for a first post whose sender has hung up', async () => {
  const { server, session, rows } = await start();
  const { post } = await openForm(server.url, '/', session);
  const { lobby } = server.parlour;
  const create = lobby.create.bind(lobby);
  const hangUp = new AbortController();
  let repeat: Promise<Response>;
  lobby.create = async (...args) => {
    hangUp.abort();
    const arrived = new Promise((resolve) => server.app.server.once('request', resolve));
    repeat ??= post('/play_computer', easyGame);
    await arrived;
    return create(...args);
  };
  await expect(post('/play_computer', easyGame, { signal: hangUp.signal })).rejects.toThrow();
  const location = (await repeat).headers.get('location');
  expect((await rows('games')).map(({ id }) => `/games/${id}`)).toEqual([location]);
});

test('no secret is stored in the clear, and only the same key and values get the cookie', async () => {
  const { server, session, rows } = await start();
  const { key, post } = await openForm(server.url, '/login');
  const credentials = { username: 'ada', password: PASSWORD };
  const [cookie] = cookiesOf(await post('/login', credentials));

  const stored = await rows('form_posts');
  expect(stored).toHaveLength(2);
  const decoded = stored.map(({ answer }) => Buffer.from(answer, 'base64url').toString('latin1'));
  for (const secret of [key, PASSWORD, cookie.split('=')[1], session[0].split('=')[1]]) {
    expect(JSON.stringify([stored, decoded])).not.toContain(secret);
  }
  const wrong = await post('/login', { ...credentials, password: 'not the password' });
  expect([wrong.status, cookiesOf(wrong).join()]).toEqual([
    401,
    expect.not.stringContaining('parlour_session'),
  ]);
});

test('a refused post is tried afresh, and other values make another post', async () => {
  const { server, session, rows } = await start();
  const { post } = await openForm(server.url, '/', session);
  const withBob = { kind: 'connect-four', opponent: 'bob' };
  expect((await post('/new_game', withBob)).status).toBe(404);
  await server.user('bob');
  expect((await post('/new_game', withBob)).status).toBe(303);
  await post('/new_game', { ...withBob, kind: 'battleship' });
  await post('/new_game', withBob);
  expect(await rows('games')).toHaveLength(2);
});

test('a form counts again after Back, but not when its answer never arrived', async () => {
  const { time, server, session, rows } = await start();
  const { post } = await openForm(server.url, '/', session);
  const game = async (options = {}) =>
    (await post('/play_computer', easyGame, options)).headers.get('location');
  const first = await game();
  const { cookies: jar } = await openForm(server.url, first, session);
  expect(await game({ jar })).toBe(first);

  time.jump(60_000);
  expect(await game()).toBe(first);
  const [second, itsRepeat] = await Promise.all([game({ jar }), game({ jar })]);
  expect(second).not.toBe(first);
  expect(itsRepeat).toBe(second);
  expect(await rows('games')).toHaveLength(2);
});

test('a key that the server did not make is refused by name', async () => {
  const { server } = await start();
  const { post } = await openForm(server.url, '/');
  const answer = await post('/start_game', { form_key: '1' });
  expect(answer.status).toBe(400);
  expect(await answer.text()).toContain('form_key must be');
});

test('the newest 10,000 answers are kept, for an hour', async () => {
  const { time, server, rows } = await start();
  const [oldest] = await rows('form_posts');
  await server.parlour.database.write(async ({ sql }) => {
    const at = time.now() + 1;
    const newer = Array.from({ length: 9_999 }, (_, id) => ({ id: String(id), at }));
    await sql.insertInto('form_posts').values(newer).execute();
    await claimPost(sql, 'one too many', at);
  });
  const idsAfter = async (minutes: number) => {
    time.jump(minutes * 60_000);
    await time.pass(1);
    return (await rows('form_posts')).map(({ id }) => id);
  };
  const kept = await idsAfter(59);
  expect([kept.length, kept.includes(oldest.id)]).toEqual([10_000, false]);
  expect(await idsAfter(2)).toEqual([]);
});
