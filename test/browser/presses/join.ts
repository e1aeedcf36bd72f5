import { countGuests } from '../../../src/store/guests.ts';
import { invite } from '../../support/guests.ts';
import type { Row, Scene } from '../../support/presses.ts';
import { PASSWORD } from '../../support/users.ts';
import { button } from '../site.ts';

async function typeName({ page, bob }: Scene) {
  await page.goto(`/join/${(await invite(bob)).code}`);
  await page.getByLabel('Your name').fill('Sam');
  return button(page, 'Play');
}

const guestsAre = ({ server }: Scene, count: number): [() => Promise<number>, number] => [
  () => countGuests(server.parlour.database.sql),
  count,
];

export const rows: Record<string, Row> = {
  'Play as a guest': {
    form: '/join/:code',
    loggedOut: true,
    async prepare(scene) {
      return { control: await typeName(scene), says: 'Sam (guest)', stored: guestsAre(scene, 1) };
    },
  },
  'Sign up as a guest': {
    form: '/login',
    loggedOut: true,
    async prepare(scene) {
      const { page } = scene;
      await (await typeName(scene)).click();
      await page.waitForURL(/games/);
      await page.goto('/login');
      await page.getByLabel('Username').fill('sam');
      await page.getByLabel('Password').fill(PASSWORD);
      const control = button(page, 'Sign up');
      return { control, says: 'Connect 4 against bob', stored: guestsAre(scene, 0) };
    },
  },
};
