import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

test('/docs shows every documented route with its shapes, on a page like any other', async () => {
  const ada = await (await startServer()).user('ada');
  const { paths } = await ada.call('GET', ['openapi.json']);
  const page = await openPageAs(ada);
  await page.goto('/docs');
  expect(await page.locator('.routes details').count()).toBe(
    Object.values(paths).flatMap(Object.keys).length,
  );

  const actions = page.locator('details', { hasText: 'POST /api/games/{id}/actions' });
  await actions.locator('summary').click();
  expect(await actions.innerText()).toContain('idempotency-key?: string');
  await actions.getByRole('link', { name: 'ConnectFour.Action' }).first().click();
  await expect
    .poll(() => page.locator('#kind-connect-four').innerText())
    .toContain('column: integer');
  expect(await page.getByRole('button', { name: 'Log out' }).count()).toBe(1);
  await expectAccessible(page);
});
