// Makes sure that the tests have a Chromium or a Chrome to drive.
import { spawnSync } from 'node:child_process';
import { findBrowser } from '../test/support/programs.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser() && process.getuid?.() === 0) {
  run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
}
if (!findBrowser()) run('npx playwright-core install chromium');
if (!findBrowser()) {
  console.error(
    'The tests need a browser: install Chromium or Chrome, or name one in CHROME_PATH.',
  );
  process.exit(1);
}
