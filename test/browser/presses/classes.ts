import type { Page } from 'playwright-core';
import { makeClass } from '../../support/classes.ts';
import { type Row, rowCount, type Scene } from '../../support/presses.ts';
import { giveRole, PASSWORD } from '../../support/users.ts';
import { button } from '../site.ts';

/** Opens a page of ada's class, which has two students. */
async function open({ server, ada, page }: Scene, path: string): Promise<Page> {
  await giveRole(server, 'ada', 'teacher');
  const { id } = await makeClass(server, ['cy', 'di'], ada);
  await page.goto(`/classes/${id}${path}`);
  return page;
}

export const rows: Record<string, Row> = {
  'Create the class': {
    form: '/classes',
    async prepare(scene) {
      await giveRole(scene.server, 'ada', 'teacher');
      await scene.page.goto('/classes');
      await scene.page.getByLabel('Name').fill('9B');
      const control = button(scene.page, 'Create the class');
      return { control, says: 'Nobody yet', stored: [() => rowCount(scene, 'classes'), 1] };
    },
  },
  'Leave the class': {
    form: '/classes/:id',
    async prepare({ server, page }) {
      const { id } = await makeClass(server, []);
      await server.parlour.enrolments.join(await server.parlour.accounts.named('ada'), id);
      await page.goto(`/classes/${id}`);
      await page.getByText('Leave the class').click();
      return { control: button(page, 'Leave'), says: 'None yet' };
    },
  },
  'New slip': {
    form: '/classes/:id/slips',
    async prepare(scene) {
      const control = button(await open(scene, ''), 'New slip for cy');
      return { control, says: 'This replaces', stored: [() => rowCount(scene, 'slips'), 1] };
    },
  },
  'Show the code to join': {
    form: '/classes/:id/code',
    async prepare(scene) {
      const control = button(await open(scene, ''), 'Show the code to join');
      return { control, says: 'Scan this', stored: [() => rowCount(scene, 'join_codes'), 1] };
    },
  },
  'Remove a student': {
    form: '/classes/:id/students/:username',
    async prepare(scene) {
      const page = await open(scene, '/students/cy');
      await page.getByText('Remove from the class').click();
      const control = button(page, 'Remove them for good');
      return { control, says: 'Real di', stored: [() => rowCount(scene, 'students'), 1] };
    },
  },
  'Delete the class': {
    form: '/classes/:id/settings',
    async prepare(scene) {
      const page = await open(scene, '/settings');
      await page.getByText('Delete the class').click();
      await page.getByLabel('to confirm').fill('Delete');
      const control = button(page, 'Delete it for good');
      return { control, says: 'None yet', stored: [() => rowCount(scene, 'classes'), 0] };
    },
  },
  'Log in with a slip': {
    form: '/slip',
    async prepare({ server, page }) {
      await makeClass(server, ['cy']);
      await page.goto('/slip');
      await page.getByLabel('Username').fill('cy');
      await page.getByLabel('Password').fill(PASSWORD);
      return { control: button(page, 'Log in'), says: 'You are in this class' };
    },
  },
};
