import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { afterAll, onTestFinished, vi } from 'vitest';
import { LAN_HOST } from './browser.ts';
import { findProgram } from './programs.js';

export const firefoxPath = findProgram(['firefox', 'firefox-esr']);

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/**
 * A page in a context of its own, at the server's LAN name. An uncaught error in it fails the test.
 * Playwright drives only its own build of Firefox, so this is Puppeteer.
 */
export async function openFirefox(server: string, path: string) {
  launched ??= puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    // With no proxy and no other name to look up, Firefox cannot call home.
    extraPrefsFirefox: {
      'network.proxy.type': 0,
      'network.dns.disabled': true,
      'network.dns.localDomains': LAN_HOST,
      'network.trr.mode': 5,
    },
  });
  const context = await (await launched).createBrowserContext();
  const page = await context.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    if (errors.length > 0) throw new Error(`The page failed:\n${errors.join('\n')}`);
  });
  await page.goto(server.replace('127.0.0.1', LAN_HOST) + path);
  return page;
}

/** Waits for a match whose label or text begins with the words of `name`, and says where its middle is. */
export function find(page: Page, selector: string, name = '') {
  const middleOf = (all: string, start: string) => {
    const found = [...document.querySelectorAll(all)].find(
      (element) =>
        !start || new RegExp(`^${start}(?!\\d)`).test(element.ariaLabel ?? element.textContent),
    );
    if (!found) throw new Error(`No ${all} begins "${start}" in:\n${document.body.innerText}`);
    found.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = found.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return vi.waitFor(() => page.evaluate(middleOf, selector, name), { timeout: 30_000 });
}

export async function click(page: Page, selector: string, name = '') {
  // Firefox all but stops drawing a window that is behind another.
  await page.bringToFront();
  // Any sooner, and a click in the same place would be the second half of a double click.
  await page.waitForFunction(() => !document.querySelector('.double-press-shield'));
  const { x, y } = await find(page, selector, name);
  await page.mouse.click(x, y);
}
