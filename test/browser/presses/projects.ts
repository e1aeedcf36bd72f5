import { type Row, rowCount, type Scene } from '../../support/presses.ts';
import { button } from '../site.ts';

const content = { name: 'My bot', kind: 'battleship', workspace: {} };

async function openProject({ ada, page }: Scene) {
  await ada.call('POST', ['projects'], { body: content });
  await page.goto('/blocks/projects');
  await page.getByText('More', { exact: true }).click();
}

export const rows: Record<string, Row> = {
  'Rename a project': {
    form: '/blocks/projects',
    async prepare(scene) {
      await openProject(scene);
      await scene.page.getByLabel('Name', { exact: true }).fill('Admiral');
      const revision = async () => (await scene.ada.call('GET', ['projects'])).projects[0].revision;
      return { control: button(scene.page, 'Rename'), says: 'Admiral', stored: [revision, 2] };
    },
  },
  'Copy a project': {
    form: '/blocks/projects',
    async prepare(scene) {
      await openProject(scene);
      const count = () => rowCount(scene, 'projects');
      const control = button(scene.page, 'Make a copy');
      return { control, says: 'My bot (copy)', stored: [count, 2] };
    },
  },
  'Delete a project': {
    form: '/blocks/projects',
    async prepare(scene) {
      await openProject(scene);
      await scene.page.getByText('Delete', { exact: true }).click();
      const count = () => rowCount(scene, 'projects');
      const control = button(scene.page, 'Yes, delete it');
      return { control, says: 'None yet', stored: [count, 0] };
    },
  },
  'Upload a project': {
    form: '/blocks/projects/upload',
    async prepare(scene) {
      await scene.page.goto('/blocks/projects');
      const buffer = Buffer.from(JSON.stringify(content));
      const file = { name: 'bot.json', mimeType: 'application/json', buffer };
      await scene.page.getByLabel('from a file').setInputFiles(file);
      const count = () => rowCount(scene, 'projects');
      return { control: button(scene.page, 'Upload'), says: 'My bot', stored: [count, 1] };
    },
  },
};
