// How long the block editor takes to open in Chromium, with nothing cached.
import { Command } from 'commander';
import { chromium } from 'playwright-core';
import { SESSION_COOKIE } from '../src/server/callers.ts';
import { findBrowser } from '../test/support/programs.js';
import { countOption } from './support/flags.ts';
import { conclude, median } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { newToken, startParlour } from './support/server.ts';

const { loads } = new Command('npx tsx bench/editor.ts')
  .addOption(countOption('--loads <n>', 'how many times to open it', 9))
  .parse()
  .opts<{ loads: number }>();

const { url } = await startParlour(scratchSqlite().flags);
const cookie = { name: SESSION_COOKIE, value: await newToken(url, 'pupil'), url };
const browserPath: () => string | undefined = findBrowser;
const browser = await chromium.launch({ executablePath: browserPath(), args: ['--disable-gpu'] });

const times: number[] = [];
while (times.length < loads) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.context().addCookies([cookie]);
  const start = performance.now();
  await page.goto(`${url}/blocks?kind=battleship`);
  await page.locator('.blocklySvg .blocklyDraggable').first().waitFor();
  await page.getByRole('button', { name: 'Run', exact: true }).click({ trial: true });
  times.push(performance.now() - start);
  await page.close();
}
await browser.close();

console.log(`The median is ${Math.round(median(times))} ms`);
conclude([{ name: 'The slowest load, in ms', value: Math.max(...times), atMost: 2000 }]);
