import { makeClass } from '../../support/classes.ts';
import { type Row, rowCount, type Scene } from '../../support/presses.ts';
import { giveRole } from '../../support/users.ts';
import { button } from '../site.ts';

async function pasteList({ server, ada, page }: Scene) {
  await giveRole(server, 'ada', 'teacher');
  const { id } = await makeClass(server, [], ada);
  await page.goto(`/classes/${id}/list`);
  await page.getByLabel('paste').fill('Name\tUsername\nIda Quist\tida.q');
}

export const rows: Record<string, Row> = {
  'Preview a class list': {
    form: '/classes/:id/list',
    async prepare(scene) {
      await pasteList(scene);
      const students = () => rowCount(scene, 'students');
      return { control: button(scene.page, 'Preview'), says: '1 new', stored: [students, 0] };
    },
  },
  'Add a class list': {
    form: '/classes/:id/list/add',
    async prepare(scene) {
      await pasteList(scene);
      await button(scene.page, 'Preview').click();
      const slips = () => rowCount(scene, 'slips');
      const control = button(scene.page, 'Add 1 student');
      return { control, says: /\w{4}-\w{4}-\w{4}-\w{4}/, stored: [slips, 1] };
    },
  },
};
