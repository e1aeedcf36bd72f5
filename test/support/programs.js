// Plain JavaScript, because the set-up scripts use it too.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The path of the first of these programs that is on PATH or in one of the `folders`. */
export function findProgram(names, folders = []) {
  const path = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return names.flatMap((name) => path.map((folder) => join(folder, name))).find(existsSync);
}

export function findBrowser() {
  return [
    process.env.CHROME_PATH,
    findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** For a program that cannot be told to choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
