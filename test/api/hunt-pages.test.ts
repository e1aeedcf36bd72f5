import { describe, expect, test } from 'vitest';
import { exitsOf } from '../../src/kinds/treasure-hunt/cave.ts';
import { entryOf, missed, serveHunt, won } from '../support/hunts.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';
import { PASSWORD } from '../support/users.ts';

const INVALID_ACTION = 'Invalid action! Try Again.';
const INVALID_DESTINATION = 'Invalid destination! Try Again.';
const SENSES = [
  'You hear a rustling sound nearby',
  'You smell something terrible nearby',
  'You feel a cold wind blowing from a nearby cavern.',
];

/** The least that a browser does: it keeps cookies and follows redirects within the hunt. */
function browse(server: string) {
  const jar = new Map<string, string>();
  async function request(path: string, init: RequestInit = {}) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, ...init.headers };
    const response = await fetch(server + path, { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    // Each page has a key of its own, which a program need not send.
    const html = (await response.text()).replaceAll(
      /<input type="hidden" name="form_key"[^>]*>/g,
      '',
    );
    const location = response.headers.get('location');
    if (location?.startsWith('/play_game')) return request(location);
    const lines = html.split(/<[^>]*>/).map((text) => text.replaceAll('&lt;', '<'));
    const hidden = [...html.matchAll(/type="hidden" name="(\w+)" value="(\w+)"/g)];
    const moment = Object.fromEntries(hidden.map(([, name, value]) => [name, value]));
    return { status: response.status, location, html, lines, moment };
  }
  const post = (path: string, fields = {}) =>
    request(path, { method: 'POST', body: new URLSearchParams(fields) });
  return {
    jar,
    post,
    home: () => request('/'),
    look: (query = '') => request(`/play_game${query}`),
    start: (fields = {}) => post('/start_game', fields),
    async play(plays) {
      for (const play of plays) await post('/play_game', entryOf(play));
      return request('/play_game');
    },
    logIn: (username: string) =>
      request('/api/session', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ username, password: PASSWORD }),
      }),
    logOut: () => request('/api/session', { method: 'DELETE' }),
  };
}

async function startHunt(goal: Parameters<typeof serveHunt>[0] = missed) {
  const server = await serveHunt(goal);
  const browser = browse(server.url);
  const first = await browser.start();
  return { ...server, browser, first, entrance: server.view.trail[0].room };
}

async function playUntil(goal: Parameters<typeof serveHunt>[0]) {
  const { browser, plays, view } = await startHunt(goal);
  return { ...(await browser.play(plays)), view, browser };
}

test('the home page leads back to a hunt until it ends, across a login too', async () => {
  const { browser, plays, url, user } = await startHunt(won);
  const link = 'Go back to your hunt';
  expect((await browse(url).home()).lines).not.toContain(link);
  expect((await browser.home()).lines).toContain(link);
  await user('ada');
  await browser.logIn('ada');
  expect((await browser.home()).lines).toContain(link);
  await browser.play(plays);
  expect((await browser.home()).lines).not.toContain(link);
});

describe('the texts', () => {
  test('a new hunt shows the room, its exits and the form', async () => {
    const { first, entrance } = await startHunt();
    expect(first.lines).toContain(`You are in room : ${entrance}`);
    expect(first.lines).toContain(`Exits go to <${exitsOf(entrance).join(',')}>`);
    expect(first.lines).toContain('Submit');
    expect(first.html).toMatch(/type="text" name="action".*type="text" name="destination"/);
    expect(first.html).not.toMatch(/nearby|Invalid/);
  });

  test('each sense has a line of its own, once and in order', async () => {
    const { lines } = await playUntil(({ senses, outcome }) => senses.length === 3 && !outcome);
    expect(lines.filter((line) => SENSES.some((sense) => line.includes(sense)))).toEqual(SENSES);
  });

  test('an invalid entry is named, and costs no turn', async () => {
    const { browser, entrance } = await startHunt();
    const exit = String(exitsOf(entrance)[0]);
    const both = [INVALID_ACTION, INVALID_DESTINATION];
    const cases = [
      ...['M', 'move', '', 'constructor'].map((action) => [
        { action, destination: exit },
        [INVALID_ACTION],
      ]),
      ...[entrance, '', '21', `-${exit}`, `${exit}x`, `${exit}.0`, '<b>'].map((destination) => [
        { action: 's', destination },
        [INVALID_DESTINATION],
      ]),
      [{ action: 'x', destination: '0' }, both],
      [{}, both],
    ];
    for (const [entry, expected] of cases) {
      const { lines, moment } = await browser.post('/play_game', entry);
      expect(lines.filter((line) => line.startsWith('Invalid'))).toEqual(expected);
      expect(lines).toContain(`You are in room : ${entrance}`);
      expect(moment.turns).toBe('0');
    }
    expect((await browser.look()).html).not.toContain('Invalid');
  });

  test('spaces around an entry are ignored', async () => {
    const { browser, entrance } = await startHunt();
    const [exit] = exitsOf(entrance);
    const { lines } = await browser.post('/play_game', {
      action: ' m ',
      destination: ` ${exit}\t`,
    });
    expect(lines).toContain(`You are in room : ${exit}`);
  });

  test('bats lead to the new room', async () => {
    const { lines, view } = await playUntil((step) => step.carried && !step.outcome);
    expect(lines).toContain('Giant bats whisked you away to a new cavern');
    expect(lines).toContain(`You are in room : ${view.room}`);
  });

  test.each([false, true])('a miss keeps the room (the guard moves: %s)', async (rumbled) => {
    const { lines, view } = await playUntil((step) => step.rumbled === rumbled && !step.outcome);
    expect(lines).toContain('Your arrow missed');
    expect(lines).toContain(`You are in room : ${view.trail.at(-2).room}`);
    expect(lines.includes('You heard a rumbling in a nearby cavern.')).toBe(rumbled);
  });

  test.each([
    ['moved', 'pit', 'You fell into a pit in room #.'],
    ['moved', 'guard', 'The guard was waiting for you in room #.'],
    ['shot', 'guard', 'The guard came into room # and caught you.'],
  ])('a loss (%s, %s) has a page of its own, with the cause', async (type, outcome, cause) => {
    const { lines, html, view } = await playUntil((s) => s.type === type && s.outcome === outcome);
    expect(lines).toContain('Game over! You lost.');
    expect(lines).toContain(cause.replace('#', String(view.room)));
    expect(lines).toContain('Restart Game');
    expect(html).not.toMatch(/name="action"|You are in room|Congratulations/);
  });

  test('a hunt resigned elsewhere is lost', async () => {
    const { url, user } = await startServer();
    const [alice, browser] = [await user('alice'), browse(url)];
    await browser.logIn('alice');
    await alice.act((await browser.start()).moment.game, { type: 'resign' });
    const { lines } = await browser.look();
    expect(lines).toEqual(
      expect.arrayContaining(['Game over! You lost.', 'You gave up the hunt.']),
    );
  });

  test('a win has a page of its own, reveals the cave and takes no more actions', async () => {
    const { lines, html, view, browser } = await playUntil(won);
    expect(lines).toEqual(expect.arrayContaining(['Congratulations! You won', 'Restart Game']));
    expect(html).toContain(`The guard was in room ${view.cave.guard},`);
    expect(html).not.toMatch(/Game over|\/games\//);
    expect((await browser.play([{ type: 'move', room: view.exits[0] }])).html).toBe(html);
    expect((await browser.post('/restart_game')).location).toBe('/');
  });
});

describe('no action is repeated', () => {
  const firstShotMisses = (step, view) => missed(step, view) && view.trail.length === 2;

  test('a form sent many times, at once or later, takes one turn', async () => {
    const { browser, first, plays } = await startHunt(firstShotMisses);
    const send = () => browser.post('/play_game', { ...first.moment, ...entryOf(plays[0]) });
    for (const page of [...(await Promise.all([send(), send(), send()])), await send()]) {
      expect(page.moment.turns).toBe('1');
      expect(page.html).not.toContain('role="alert"');
    }
  });

  test('the same shot can be made again from the next page', async () => {
    const { browser, plays } = await startHunt(firstShotMisses);
    const { moment } = await browser.play(plays);
    const next = await browser.post('/play_game', { ...moment, ...entryOf(plays[0]) });
    expect(next.moment.turns).toBe('2');
  });

  test('a page of an earlier turn or an earlier hunt does nothing, and says so', async () => {
    const { browser, first, plays } = await startHunt(firstShotMisses);
    await browser.play(plays);
    const stale = { ...first.moment, ...entryOf({ ...plays[0], type: 'move' }) };
    const late = await browser.post('/play_game', stale);
    expect(late.html).toContain('out of date');
    expect(late.moment.turns).toBe('1');

    expect((await browser.post('/play_game/hint', first.moment)).html).toContain('out of date');

    await browser.start();
    const hint = await browser.post('/play_game/hint', first.moment);
    expect(hint.html).toContain('out of date');
    expect(hint.lines).not.toContain('Best:');
  });
});

describe('whose hunt it is', () => {
  test('with no hunt, a damaged cookie or a deleted hunt, the page leads home', async () => {
    const { url, user } = await startServer();
    const alice = await user('alice');
    const browser = browse(url);
    expect((await browser.look()).location).toBe('/');
    expect((await browser.post('/play_game', { action: 'm' })).location).toBe('/');

    const { game } = (await browser.start()).moment;
    await browser.logIn('alice');
    const other = await alice.createGame({ kind: 'connect-four' });
    for (const cookie of [game, `${game}.wrong`, '%00.x', '.', other.id]) {
      browser.jar.set('parlour_hunt', cookie);
      expect((await browser.look()).location).toBe('/');
    }
    await alice.deleteGame((await browser.start()).moment.game);
    expect((await browser.look()).location).toBe('/');
  });

  test('each browser has its own latest hunt, even as one user', async () => {
    const { url, user } = await startServer();
    await user('alice');
    const [one, two] = [browse(url), browse(url)];
    await Promise.all([one.logIn('alice'), two.logIn('alice')]);
    await one.start();
    const latest = await one.start();
    expect((await two.look()).location).toBe('/');
    expect((await two.start()).moment.game).not.toBe(latest.moment.game);
    expect((await one.look()).moment).toEqual(latest.moment);
  });

  test("a named hunt is played, and the browser's latest stays its latest", async () => {
    const { url, user, plays } = await serveHunt(won);
    const alice = await user('alice');
    const { id } = await alice.createGame({ kind: 'treasure-hunt' });
    const browser = browse(url);
    const latest = await browser.start();
    await browser.logIn('alice');

    let page = await browser.look(`?game=${id}`);
    expect(page.moment).toEqual({ game: id, turns: '0' });
    page = await browser.post(`/play_game/hint?game=${id}`, page.moment);
    expect(page.lines).toContain('Best:');
    await browser.post(`/play_game?game=${id}`, { ...page.moment, ...entryOf(plays[0]) });
    expect((await alice.game(id)).turns).toBe(1);
    expect((await browser.look()).moment).toEqual(latest.moment);
  });

  test('only its player can name a hunt', async () => {
    const { url, user } = await startServer();
    const [alice, bob] = [await user('alice'), await user('bob')];
    const { id, view } = await alice.createGame({ kind: 'treasure-hunt' });
    const browser = browse(url);
    expect((await browser.look(`?game=${id}`)).location).toMatch(/^\/login\?next=/);
    await browser.logIn('bob');
    for (const game of [id, (await bob.createGame({ kind: 'connect-four' })).id, '', '%00']) {
      expect((await browser.look(`?game=${game}`)).location).toBe('/');
    }
    await browser.post(`/play_game?game=${id}`, entryOf({ type: 'move', room: view.exits[0] }));
    expect((await alice.game(id)).turns).toBe(0);
  });

  test('logging in keeps a hunt, and logging out leaves one behind', async () => {
    const { browser, user, plays } = await startHunt(won);
    await Promise.all([user('alice'), user('bob')]);
    await browser.logIn('alice');
    expect((await browser.play(plays)).lines).toContain('Congratulations! You won');

    await browser.start();
    await browser.logOut();
    expect((await browser.look()).location).toBe('/');
    await browser.logIn('bob');
    expect((await browser.look()).location).toBe('/');
  });

  test('anonymous hunts from one address are limited, and those of users are not', async () => {
    const { url, user, parlour } = await startServer({ rateLimit: true, time: new ManualTime() });
    await user('alice');
    for (let hunt = 1; hunt < 600; hunt++) parlour.limits.anonymousGames.spend('127.0.0.1');
    const browser = browse(url);
    expect((await browser.start()).status).toBe(200);
    expect((await browser.start()).status).toBe(429);
    await browser.logIn('alice');
    expect((await browser.start()).status).toBe(200);
  });
});

test.each([false, true])("a user's win scores unless hinted (hinted: %s)", async (hinted) => {
  const { url, user, plays, parlour } = await serveHunt(won);
  await user('alice');
  const browser = browse(url);
  await browser.logIn('alice');
  const { moment, html } = await browser.start();
  expect(html).toContain('a hinted game does not score');
  if (hinted) expect((await browser.post('/play_game/hint', moment)).lines).toContain('Best:');
  expect((await browser.play(plays)).html).toContain(`href="/games/${moment.game}"`);
  const scores = await parlour.database.sql.selectFrom('scores').select('turns').execute();
  expect(scores).toEqual(hinted ? [] : [{ turns: plays.length }]);
  if (hinted) return;
  expect((await browser.look()).html).toContain('That is your score');
  await parlour.admin.moderation.voidScore(await parlour.accounts.named('alice'), moment.game);
  expect((await browser.look()).html).toContain('An admin has voided its score.');
});

test('following the hints wins a fair cave with one arrow', async () => {
  const browser = browse((await serveHunt(won)).url);
  let page = await browser.start({ fair: 'true' });
  expect(page.lines).toContain('Fair cave');
  for (let verb = 'Move'; verb === 'Move';) {
    const { html } = await browser.post('/play_game/hint', page.moment);
    const advice = /Best:<\/strong> (Move|Shoot) \w+ room (\d+)/.exec(html);
    verb = advice[1];
    page = await browser.play([{ type: verb.toLowerCase(), room: advice[2] }]);
  }
  expect(page.lines).toContain('Congratulations! You won');
});

test('two caves with the same entrance give the same page, hint included', async () => {
  const { url, parlour } = await serveHunt(won);
  const browser = browse(url);
  const pages = new Map<string, string>();
  const caves = new Set<string>();
  // With more hunts than rooms, some must share an entrance.
  for (let hunt = 0; hunt < 25; hunt++) {
    const { html, moment, lines } = await browser.start();
    const hint = await browser.post('/play_game/hint');
    const both = (html + hint.html).replaceAll(moment.game, '');
    const entrance = lines.find((line) => line.startsWith('You are in room'));
    expect(both).toBe(pages.get(entrance) ?? both);
    expect(Object.fromEntries(browser.jar)).toEqual({
      parlour_hunt: expect.stringMatching(/^\w{12}\.\w{32}$/),
      parlour_page: expect.stringMatching(/^\w{12}$/),
    });
    pages.set(entrance, both);
    caves.add(JSON.stringify((await parlour.ledger.read(moment.game)).state.cave));
  }
  expect(caves.size).toBe(25);
});
