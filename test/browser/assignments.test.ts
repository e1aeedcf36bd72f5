import { expect, onTestFinished, test } from 'vitest';
import { play } from '../../src/client/play.ts';
import { openColumns } from '../../src/kinds/connect-four/solver/position.ts';
import { marksOf } from '../support/assignments.ts';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { startServer } from '../support/server.ts';
import { button } from './site.ts';

test('a teacher sets an assignment in their own time zone, and both watch it being marked', async () => {
  const server = await startServer();
  const { id: classId, teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada] = students;
  const desk = await openPageAs(teacher, { timezoneId: 'America/New_York' });
  await desk.goto(`/classes/${classId}`);
  await desk.getByRole('link', { name: 'New assignment' }).click();
  await desk.getByLabel('Name', { exact: true }).fill('Lab 1');
  for (const level of ['Hard', 'Best']) await desk.getByLabel(level).uncheck();
  await desk.getByLabel('Games from each seat').fill('many');
  await desk.getByLabel('Deadline (America/New York)').fill('2099-07-01T17:00');
  await button(desk, 'Set the assignment').click();
  await desk.getByText('Games from each seat must be a whole number').waitFor();
  expect(await desk.getByLabel('Deadline (America/New York)').inputValue()).toBe(
    '2099-07-01T17:00',
  );
  await expectAccessible(desk);
  await desk.getByLabel('Games from each seat').fill('1');
  await button(desk, 'Set the assignment').click();
  await desk.getByText(/1 Jul 2099, 17:00/).waitFor();
  const id = desk.url().split('/').at(-1);
  expect((await marksOf(teacher, id)).assignment.deadline).toBe('2099-07-01T21:00:00.000Z');

  const phone = await openPageAs(ada, { timezoneId: 'Asia/Tokyo' });
  await phone.goto(`/assignments/${id}`);
  await phone.getByText(/2 Jul 2099, 06:00/).waitFor();
  await phone.getByRole('link', { name: 'make a token' }).waitFor();
  const over = new AbortController();
  onTestFinished(() => over.abort());
  void play(ada, {
    kind: 'connect-four',
    choose: ({ view }) => ({ type: 'drop', column: openColumns(view)[0] }),
    signal: over.signal,
  });
  await phone.getByText('Connected', { exact: true }).waitFor();
  await button(phone, 'Submit').click();
  await phone.getByText('Finished').waitFor();
  expect(await phone.getByRole('link', { name: /^Game \d/ }).count()).toBe(4);
  await expectAccessible(phone);
  await phone.getByRole('link', { name: /^Game 1/ }).click();
  await phone.getByRole('link', { name: 'Back to the attempt' }).click();
  await phone.getByRole('link', { name: 'Lab 1' }).click();
  await phone.getByText('2 attempts left').waitFor();
  await expectAccessible(phone);

  await desk.getByText('1 of 2 students submitted').waitFor();
  await expectAccessible(desk);
  await desk.goto(`/classes/${classId}`);
  await desk.getByRole('link', { name: 'Gradebook' }).click();
  await desk.getByRole('rowheader', { name: 'Real ada' }).waitFor();
  await expectAccessible(desk);
});
