import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from './programs.js';
import { PASSWORD } from './users.ts';

/** Leads to this machine, but a browser does not trust it as it does localhost. */
export const LAN_HOST = 'games.test';

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** A page in a browser context of its own. An uncaught error in it fails the test. */
export async function openPage(baseURL: string, options: BrowserContextOptions = {}) {
  launched ??= chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });
  const context = await (await launched).newContext({ baseURL, ...options });
  context.setDefaultTimeout(30_000);
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    if (errors.length > 0) throw new Error(`The page failed:\n${errors.join('\n')}`);
  });
  return context.newPage();
}

/** A page on which an existing user is logged in. */
export async function openPageAs(
  { server, username }: { server: string; username: string },
  options: BrowserContextOptions = {},
) {
  const page = await openPage(server, options);
  const response = await page.request.post('/api/session', {
    data: { username, password: PASSWORD },
  });
  if (!response.ok()) throw new Error(await response.text());
  return page;
}

/** axe finds nothing, light or dark, and the page fits a 320 px phone. */
export async function expectAccessible(page: Page) {
  const viewport = page.viewportSize();
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(320);
  if (viewport) await page.setViewportSize(viewport);
}
