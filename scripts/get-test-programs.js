// Gets the real programs that the tests drive: from Debian when run as root.
// If there is still no browser it downloads Playwright's Chromium, and then says what is missing.
import { spawnSync } from 'node:child_process';
import { findPgBouncer } from '../test/support/pgbouncer.js';
import { findPostgres } from '../test/support/postgres.js';
import { findBrowser, findProgram } from '../test/support/programs.js';

const programs = {
  chromium: findBrowser,
  'firefox-esr': () => findProgram(['firefox', 'firefox-esr']),
  postgresql: findPostgres,
  pgbouncer: findPgBouncer,
  nginx: () => findProgram(['nginx'], ['/usr/sbin']),
  openssl: () => findProgram(['openssl']),
  python3: () => findProgram(['python3']),
};

const missing = () => Object.keys(programs).filter((name) => !programs[name]());
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (missing().length > 0 && process.getuid?.() === 0 && findProgram(['apt-get'])) {
  const install = `apt-get install -y -qq --no-install-recommends ${missing().join(' ')}`;
  run(`apt-get update -qq; DEBIAN_FRONTEND=noninteractive ${install} fonts-liberation`);
}
if (!findBrowser()) run('npx playwright-core install chromium');
if (!findBrowser()) {
  console.error(
    'The tests need a browser: install Chromium or Chrome, or name one in CHROME_PATH.',
  );
  process.exit(1);
}
if (missing().length > 0) {
  const consequence = process.env.CI ? 'CI skips nothing' : 'The tests that need them are skipped';
  console.warn(`Not found: ${missing().join(', ')}. ${consequence}.`);
  if (process.env.CI) process.exit(1);
}
