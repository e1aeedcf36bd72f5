import { expect, test } from 'vitest';
import { slipLink } from '../../src/web/classes/slip-login.tsx';
import { qrShapeOf } from '../../src/web/qr-code.tsx';
import { expectAccessible, openPage, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD } from '../support/users.ts';
import { button } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

test('a slip survives a reload, and its QR code logs in with one press and leaves no trace', async () => {
  const server = await startServer();
  const { id, teacher, students } = await makeClass(server, ['zoë', 'bob']);
  const page = await openPageAs(teacher, still);
  await page.goto(`/classes/${id}`);
  await expectAccessible(page);
  await button(page, 'New slip for zoë').click();
  const [origin, username, password] = await page
    .locator('.slip')
    .waitFor()
    .then(() => page.locator('.slip dd').allInnerTexts());
  await page.reload();
  await page.getByText(password).waitFor();
  await expectAccessible(page);
  const link = slipLink(origin, { username, password });
  expect(await page.locator('.slip path').getAttribute('d')).toBe(qrShapeOf(link).path);

  const phone = await openPageAs(students[1], still);
  const asked: string[] = [];
  server.app.server.on('request', ({ url, headers }) => asked.push(`${url} ${headers.referer}`));
  await phone.goto(link);
  await button(phone, 'Log in as zoë').waitFor();
  await phone.getByText('bob is logged in here').waitFor();
  expect(phone.url()).toBe(`${origin}/slip`);
  await expectAccessible(phone);
  await button(phone, 'Log in as zoë').click();
  await phone.getByText('You are in this class').waitFor();
  expect(await phone.locator('body').getAttribute('data-username')).toBe('zoë');
  expect(asked.join()).not.toContain(password);
  await expectAccessible(phone);
});

test('a student signs up by the code, and the teacher sees them arrive', async () => {
  const server = await startServer();
  const { id, teacher } = await makeClass(server, []);
  const page = await openPageAs(teacher, still);
  await page.goto(`/classes/${id}`);
  await button(page, 'Show the code to join').click();
  const code = await page.locator('.code-poster-code').innerText();
  await expectAccessible(page);
  await page.goto(`/classes/${id}`);

  const phone = await openPage(server.url, { javaScriptEnabled: false });
  await phone.goto(`/join?code=${code}`);
  await phone.getByLabel('Real name').fill('Ada <b>King</b>');
  await phone.getByLabel('Username').fill('teacher');
  await phone.getByLabel('Password').fill(PASSWORD);
  await phone.getByLabel('Password').press('Enter');
  await phone.getByText('is taken').waitFor();
  await phone.getByLabel('Username').fill('ada');
  await phone.getByLabel('Password').fill(PASSWORD);
  await phone.getByLabel('Password').press('Enter');
  await phone.getByText('You are in this class').waitFor();

  await page.getByText('1 of 1 logged in').waitFor();
  await page.getByRole('link', { name: 'Ada <b>King</b>' }).click();
  await page.getByText('the student’s own account').waitFor();
  await expectAccessible(page);
  for (const path of ['/classes', `/classes/${id}/settings`]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});
