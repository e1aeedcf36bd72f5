import type { Locator, Page } from 'playwright-core';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { alive, cell } from '../support/game-page.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf } from '../support/http.ts';
import type { startTable } from '../support/table.ts';
import { terms } from '../support/tournaments.ts';
import { PASSWORD } from '../support/users.ts';
import { button, region } from './site.ts';

/** The page is ada's. She has created the game `id`, against bob. */
type Scene = Awaited<ReturnType<typeof startTable>> & { page: Page };

interface Press {
  control: Locator;
  /** What the page says once the press has worked. */
  says: string | RegExp;
  /** What is stored, and what that should be after one press. */
  stored?: [look: () => Promise<unknown>, expected: unknown];
}

export interface Row {
  /** The route that the form posts to, and its `intent`. A button that needs a script has none. */
  form?: string;
  loggedOut?: true;
  /** The test kinds that it needs, beside the built-in ones. */
  kinds?: string[];
  only?: 'with JavaScript' | 'without JavaScript';
  prepare: (scene: Scene) => Promise<Press>;
}

const gameCount = async ({ ada }: Scene) => (await ada.games({ user: 'ada' })).games.length;
const rowCount = async ({ server }: Scene, table) =>
  (await server.parlour.database.sql.selectFrom(table).selectAll().execute()).length;

const login = (name: string, username: string): Row => ({
  form: '/login',
  loggedOut: true,
  async prepare({ page }) {
    await page.goto('/login');
    await page.getByLabel('Username').fill(username);
    await page.getByLabel('Password').fill(PASSWORD);
    return { control: button(page, name), says: `Pull up a chair, ${username}` };
  },
});

async function openHunt({ page }: Scene) {
  await page.request.post('/start_game', { form: { fair: 'true' } });
  await page.goto('/play_game');
}

const huntOf = async ({ ada }: Scene) =>
  ada.game((await ada.games({ kind: 'treasure-hunt' })).games[0].id);

/** An open tournament with bob and eve in it. `prepare` opens its page. */
function tournament(
  intent: string,
  organiser: 'ada' | 'bob',
  prepare: (page: Page, enter: () => Promise<unknown>) => Promise<Locator>,
  expected: { status: string; entrants: string[] },
): Row {
  return {
    form: `/tournaments/:id ${intent}`,
    async prepare(scene) {
      const { page, ada } = scene;
      const api = new TournamentClient(scene[organiser]);
      const { id } = await api.create(terms);
      await api.add(id, ['bob', 'eve']);
      await page.goto(`/tournaments/${id}`);
      const enter = () => new TournamentClient(ada).join(id).then(() => page.reload());
      const look = async () => {
        const { status, standings } = await api.get(id);
        return { status, entrants: standings.map(({ username }) => username).sort() };
      };
      return { control: await prepare(page, enter), says: terms.name, stored: [look, expected] };
    },
  };
}

async function openGame({ page }: Scene, id: string) {
  await page.goto(`/games/${id}`);
  await alive(page);
}

/** The ended game's page, once these players have offered a rematch. */
function rematch(name: string, offers: ('ada' | 'bob')[], says: string, expected: object): Row {
  return {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '1212121');
      for (const player of offers) await scene[player].rematch(id);
      await openGame(scene, id);
      const look = async () => ({
        offers: (await ada.game(id)).rematchOffers,
        games: await gameCount(scene),
      });
      return { control: button(page, name), says, stored: [look, expected] };
    },
  };
}

/** Every form and button that changes something. */
export const rows: Record<string, Row> = {
  'Sign up': login('Sign up', 'newcomer'),
  'Log in': login('Log in', 'ada'),
  'Log out': {
    form: '/logout',
    async prepare({ page }) {
      await page.goto('/');
      return { control: button(page, 'Log out'), says: 'to see your games' };
    },
  },

  'Change password': {
    form: '/account/password',
    async prepare({ page }) {
      await page.goto('/account');
      await page.getByLabel('Current password').fill(PASSWORD);
      await page.getByLabel('New password').fill('a better password');
      return { control: button(page, 'Change password'), says: /been changed.*revoked 1 token/ };
    },
  },
  'Create token': {
    form: '/account/tokens',
    async prepare({ page, ada }) {
      await page.goto('/account');
      await page.getByLabel('Token name').fill('mine');
      const names = async () => (await ada.tokens()).map(({ name }) => name);
      const control = button(page, 'Create token');
      return { control, says: 'Here is your token', stored: [names, ['tests', 'mine']] };
    },
  },
  Revoke: {
    form: '/account/revoke_token',
    async prepare({ page, ada }) {
      for (const name of ['old', 'new']) await ada.createToken(name);
      await page.goto('/account#tokens');
      const names = async () => (await ada.tokens()).map(({ name }) => name);
      const control = button(page, 'Revoke old');
      return { control, says: 'Token name', stored: [names, ['tests', 'new']] };
    },
  },
  'Mark as a bot': {
    form: '/account/bot',
    async prepare({ page, ada }) {
      await page.goto('/account#bot');
      const isBot = async () => (await ada.user('ada')).bot;
      const control = button(page, 'Mark as a bot');
      return { control, says: 'Mark as a person', stored: [isBot, true] };
    },
  },
  'Delete my account': {
    form: '/account/delete',
    async prepare({ page, bob }) {
      await page.goto('/account');
      await page.getByLabel('Password, to confirm').fill(PASSWORD);
      return {
        control: button(page, 'Delete my account'),
        says: 'to see your games',
        stored: [() => outcomeOf(bob.user('ada')), '404 unknown-user'],
      };
    },
  },

  'Create game': {
    form: '/new_game',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Create game');
      return { control, says: 'no opponent yet', stored: [() => gameCount(scene), 2] };
    },
  },
  'Play the computer': {
    form: '/play_computer',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(region(scene.page, 'Connect 4'), 'Easy');
      const turns = async () => (await scene.ada.games()).games.map((game) => game.turns);
      return { control, says: 'computer-easy', stored: [turns, [0, 0]] };
    },
  },
  'Play alone': {
    form: '/play_alone',
    kinds: ['guess'],
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Play');
      return { control, says: 'Guesses', stored: [() => gameCount(scene), 2] };
    },
  },
  'Quick play': {
    form: '/quick_play',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(region(scene.page, 'Connect 4'), 'Quick play');
      return { control, says: 'Looking for an', stored: [() => rowCount(scene, 'seeks'), 1] };
    },
  },
  'Cancel quick play': {
    form: '/cancel_quick_play',
    async prepare(scene) {
      await scene.page.goto('/');
      await button(region(scene.page, 'Connect 4'), 'Quick play').click();
      const control = button(scene.page, 'Cancel');
      return { control, says: 'My games', stored: [() => rowCount(scene, 'seeks'), 0] };
    },
  },
  Delete: {
    form: '/delete_game',
    async prepare(scene) {
      const { page, ada } = scene;
      await ada.createGame({ kind: 'connect-four', opponent: 'eve' });
      await page.goto('/#my-games');
      const control = button(page, 'Delete').first();
      return { control, says: 'Your turn in 1 game', stored: [() => gameCount(scene), 1] };
    },
  },
  'Yes, delete': {
    form: '/delete_game',
    only: 'without JavaScript',
    async prepare(scene) {
      const { page, ada, id } = scene;
      await playDrops(id, [ada], '4');
      await page.goto('/');
      await button(page, 'Delete').click();
      const control = button(page, 'Yes, delete');
      return { control, says: 'Nothing in play', stored: [() => gameCount(scene), 0] };
    },
  },
  Decline: {
    form: '/decline_game',
    async prepare({ page, ada, bob, eve }) {
      for (const rival of [bob, eve])
        await rival.createGame({ kind: 'connect-four', opponent: 'ada' });
      await page.goto('/#my-games');
      const ended = async () => (await ada.games({ status: 'ended' })).games.length;
      return { control: button(page, 'Decline').first(), says: 'Aborted', stored: [ended, 1] };
    },
  },

  'Start Game': {
    form: '/start_game',
    loggedOut: true,
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Start Game');
      return { control, says: 'You are in room', stored: [() => rowCount(scene, 'games'), 2] };
    },
  },
  Submit: {
    form: '/play_game',
    async prepare(scene) {
      await openHunt(scene);
      const { page } = scene;
      await page.getByLabel('Action', { exact: true }).fill('m');
      await page.getByLabel('Destination').fill(String((await huntOf(scene)).view.exits[0]));
      const turns = async () => (await huntOf(scene)).turns;
      return { control: button(page, 'Submit'), says: 'Turn 2', stored: [turns, 1] };
    },
  },
  "An exit on the hunt's map": {
    only: 'with JavaScript',
    async prepare(scene) {
      await openHunt(scene);
      const turns = async () => (await huntOf(scene)).turns;
      const control = scene.page.locator('.cave-exit').first();
      return { control, says: 'Turn 2', stored: [turns, 1] };
    },
  },
  Hint: {
    form: '/play_game/hint',
    async prepare(scene) {
      await openHunt(scene);
      const hinted = async () => (await huntOf(scene)).view.hinted;
      return { control: button(scene.page, 'Hint'), says: 'Turn 1', stored: [hinted, true] };
    },
  },
  'Restart Game': {
    form: '/restart_game',
    async prepare(scene) {
      await openHunt(scene);
      await scene.ada.act(await huntOf(scene), { type: 'resign' });
      await scene.page.reload();
      const control = button(scene.page, 'Restart Game');
      return { control, says: 'Welcome to Treasure Hunt', stored: [() => gameCount(scene), 2] };
    },
  },

  'Take the seat': {
    form: '/games/:id/seats/:seat',
    async prepare({ page, bob }) {
      const { id } = await bob.createGame({ kind: 'connect-four', seat: 1 });
      await page.goto(`/games/${id}`);
      const look = () => bob.game(id).then(({ status, turns }) => [status, turns]);
      const control = button(page, 'Take the seat');
      return { control, says: 'Your turn', stored: [look, ['playing', 0]] };
    },
  },
  'Give a seat to the computer': {
    form: '/games/:id/seats/:seat/computer',
    kinds: ['highest'],
    async prepare({ page, ada }) {
      const { id } = await ada.createGame({ kind: 'highest', opponents: [null, null, null] });
      await page.goto(`/games/${id}`);
      const taken = async () => (await ada.game(id)).seats.filter(Boolean).length;
      const control = button(page, 'Random player');
      return { control, says: '2 seats are still free', stored: [taken, 2] };
    },
  },
  "A plain board's button": {
    only: 'with JavaScript',
    kinds: ['noughts'],
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'noughts', opponent: 'computer-easy' });
      await openGame(scene, id);
      const turns = async () => (await ada.game(id)).turns;
      const control = button(page, 'Mark: row 1, column 1');
      return { control, says: 'Your turn', stored: [turns, 2] };
    },
  },
  'A column': {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'computer-easy' });
      await openGame(scene, id);
      const turns = async () => (await ada.game(id)).turns;
      return { control: cell(page, 4, 1), says: 'Your turn', stored: [turns, 2] };
    },
  },
  Ready: {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'battleship', opponent: 'computer-easy' });
      await openGame(scene, id);
      const look = () => ada.game(id).then(({ view, turns }) => [view.phase, turns]);
      return { control: button(page, 'Ready'), says: 'Your turn', stored: [look, ['shooting', 0]] };
    },
  },
  Resign: {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '44');
      await openGame(scene, id);
      const status = async () => (await ada.game(id)).status;
      const control = button(page, 'Resign');
      return { control, says: 'Resign, and lose this game?', stored: [status, 'playing'] };
    },
  },
  'Yes, resign': {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '44');
      await openGame(scene, id);
      await button(page, 'Resign').click();
      const look = () => ada.game(id).then(({ status, rematchOffers }) => [status, rematchOffers]);
      const control = button(page, 'Yes, resign');
      return { control, says: 'Rematch', stored: [look, ['ended', []]] };
    },
  },
  Rematch: rematch('Rematch', [], 'Withdraw the offer', { offers: [0], games: 1 }),
  'Withdraw the offer': rematch('Withdraw the offer', ['ada'], 'Rematch', { offers: [], games: 1 }),
  'Accept rematch': rematch('Accept rematch', ['bob'], 'Abort', { offers: [], games: 2 }),
  'Decline a rematch': rematch('Decline', ['bob'], /^Rematch$/, { offers: [], games: 1 }),

  'Create tournament': {
    form: '/tournaments',
    async prepare(scene) {
      await scene.page.goto('/tournaments');
      await scene.page.getByLabel('Name', { exact: true }).fill('Class 9B');
      const control = button(scene.page, 'Create tournament');
      return { control, says: 'Organiser', stored: [() => rowCount(scene, 'tournaments'), 1] };
    },
  },
  Join: tournament('join', 'bob', async (page) => page.getByRole('button', { name: /^Join/ }), {
    status: 'open',
    entrants: ['ada', 'bob', 'eve'],
  }),
  Leave: tournament(
    'leave',
    'bob',
    (page, enter) => enter().then(() => page.getByRole('button', { name: /^Leave/ })),
    { status: 'open', entrants: ['bob', 'eve'] },
  ),
  Add: tournament(
    'add',
    'ada',
    async (page) => {
      await page.getByLabel('Add entrants').fill('computer-easy');
      return button(page, 'Add');
    },
    { status: 'open', entrants: ['bob', 'computer-easy', 'eve'] },
  ),
  Remove: tournament(
    'remove',
    'ada',
    async (page) => {
      await page.getByLabel('Remove an entrant').selectOption('eve');
      return button(page, 'Remove');
    },
    { status: 'open', entrants: ['bob'] },
  ),
  'Start the tournament': tournament(
    'start',
    'ada',
    async (page) => button(page, 'Start the tournament'),
    { status: 'playing', entrants: ['bob', 'eve'] },
  ),
  'Cancel the tournament': tournament(
    'cancel',
    'ada',
    async (page) => {
      await page.getByText('Cancel the tournament').click();
      return button(page, 'Cancel it for good');
    },
    { status: 'cancelled', entrants: ['bob', 'eve'] },
  ),
};
