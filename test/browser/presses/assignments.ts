import { enrol, marksOf, setAssignment, submit } from '../../support/assignments.ts';
import { type Row, rowCount, type Scene } from '../../support/presses.ts';
import { button } from '../site.ts';

/** Opens an assignment of a class that has only ada and bob in it. */
async function open({ server, page, ada, bob }: Scene, adaIs: 'teacher' | 'student') {
  const [teacher, student] = adaIs === 'teacher' ? [ada, bob] : [bob, ada];
  const { id } = await setAssignment(teacher, await enrol(server, teacher, student));
  await page.goto(`/assignments/${id}`);
  return { id, look: () => marksOf(teacher, id) };
}

export const rows: Record<string, Row> = {
  'Set the assignment': {
    form: '/classes/:id/assignments',
    async prepare(scene) {
      const { server, page, ada, bob } = scene;
      await page.goto(`/classes/${await enrol(server, ada, bob)}/assignments`);
      await page.getByLabel('Name', { exact: true }).fill('Lab 1');
      await page.getByLabel('Deadline').fill('2999-01-31T17:00');
      const control = button(page, 'Set the assignment');
      return { control, says: '40 games', stored: [() => rowCount(scene, 'assignments'), 1] };
    },
  },
  'Submit an attempt': {
    form: '/assignments/:id',
    async prepare(scene) {
      await open(scene, 'student');
      await scene.ada.turns();
      const control = button(scene.page, 'Submit');
      return { control, says: 'Attempt 1 by', stored: [() => rowCount(scene, 'attempts'), 1] };
    },
  },
  'Stop an attempt': {
    form: '/attempts/:id/stop',
    async prepare(scene) {
      const { id, look } = await open(scene, 'student');
      await scene.page.goto(`/attempts/${(await submit(scene.ada, id)).id}`);
      await scene.page.getByText('Stop this attempt').click();
      const status = async () => (await look()).students[0].attempts[0].status;
      return {
        control: button(scene.page, 'Stop it now'),
        says: 'Stopped',
        stored: [status, 'stopped'],
      };
    },
  },
  'Grant another attempt': {
    form: '/assignments/:id',
    async prepare(scene) {
      const { look } = await open(scene, 'teacher');
      const left = async () => (await look()).students[0].attemptsLeft;
      return {
        control: button(scene.page, 'Grant another to bob'),
        says: 'Lab 1',
        stored: [left, 3],
      };
    },
  },
  'Change an assignment': {
    form: '/assignments/:id',
    async prepare(scene) {
      const { look } = await open(scene, 'teacher');
      await scene.page.getByText('Change the name').click();
      await scene.page.getByLabel('Name', { exact: true }).fill('Lab 2');
      const name = async () => (await look()).assignment.name;
      return { control: button(scene.page, 'Save'), says: 'Lab 2', stored: [name, 'Lab 2'] };
    },
  },
  'Delete an assignment': {
    form: '/assignments/:id',
    async prepare(scene) {
      await open(scene, 'teacher');
      await scene.page.getByText('Delete the assignment').click();
      const control = button(scene.page, 'Delete it and its marks');
      return { control, says: 'None yet', stored: [() => rowCount(scene, 'assignments'), 0] };
    },
  },
};
