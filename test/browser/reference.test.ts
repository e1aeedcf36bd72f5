import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

test('/docs shows every documented route with its shapes, on a page like any other', async () => {
  const ada = await (await startServer()).user('ada');
  const { paths } = await ada.call('GET', ['openapi.json']);
  const page = await openPageAs(ada);
  await page.goto('/docs');
  expect(await page.locator('main details').count()).toBe(
    Object.values(paths).flatMap(Object.keys).length,
  );

  const actions = page.locator('details', { hasText: 'POST /api/games/{id}/actions' });
  await actions.locator('summary').click();
  const text = await actions.innerText();
  expect(text).toContain('column: integer from 1 to 7');
  expect(text).toContain('idempotency-key?: string');
  expect(await page.getByRole('button', { name: 'Log out' }).count()).toBe(1);
  await expectAccessible(page);
});
