import { outcomeOf } from '../../support/http.ts';
import type { Row } from '../../support/presses.ts';
import { PASSWORD } from '../../support/users.ts';
import { button } from '../site.ts';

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
};
