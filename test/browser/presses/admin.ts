import type { Locator } from 'playwright-core';
import { TournamentClient } from '../../../src/client/tournaments.ts';
import { playDrops } from '../../support/games.ts';
import type { Row, Scene } from '../../support/presses.ts';
import { terms } from '../../support/tournaments.ts';
import { giveRole, PASSWORD } from '../../support/users.ts';
import { button } from '../site.ts';

const acts = async ({ server }: Scene) =>
  (await server.parlour.admin.log.page({})).entries.map(({ act }) => act);

const subjects = {
  users: async () => 'bob',
  games: ({ id, ada, bob }: Scene) => playDrops(id, [ada, bob], '1212121').then(() => id),
  tournaments: async ({ bob }: Scene) => (await new TournamentClient(bob).create(terms)).id,
};

/** ada is an admin, and the log must show one deed. */
function deed(
  folder: keyof typeof subjects,
  act: string,
  says: string,
  control: string | ((scene: Scene) => Promise<Locator>),
): Row {
  return {
    form: `/admin/${folder}/:id`,
    async prepare(scene) {
      await giveRole(scene.server, 'ada', 'admin');
      await scene.page.goto(`/admin/${folder}/${await subjects[folder](scene)}`);
      return {
        control: typeof control === 'string' ? button(scene.page, control) : await control(scene),
        says,
        stored: [() => acts(scene), [act]],
      };
    },
  };
}

export const rows: Record<string, Row> = {
  'Sign up as the admin': {
    form: '/admin/claim',
    loggedOut: true,
    async prepare(scene) {
      const { page, server } = scene;
      await page.goto(`/admin/claim?key=${await server.parlour.admin.firstAdmin.issueKey()}`);
      await page.getByLabel('Username').fill('head');
      await page.getByLabel('Password').fill(PASSWORD);
      const control = button(page, 'Sign up as the admin');
      return { control, says: 'You are the admin', stored: [() => acts(scene), ['set-role']] };
    },
  },
  Rename: deed('users', 'rename', 'Renamed', async ({ page }) => {
    await page.getByLabel('New name').fill('robert');
    return button(page, 'Rename');
  }),
  'Reset password': deed('users', 'reset-password', 'Here is the new password', 'Reset password'),
  Suspend: deed('users', 'suspend', 'is suspended', 'Suspend'),
  'Void the score': deed('games', 'void-score', 'score has been voided', 'Void the score'),
  'Delete the tournament': deed(
    'tournaments',
    'delete-tournament',
    'has been deleted',
    'Delete the tournament',
  ),
};
