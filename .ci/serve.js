// Starts the installed package for the two scripts that play on it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { resolve } from 'node:path';
import { Client } from 'parlour/client';

export const parlour = resolve('node_modules/.bin/parlour');

/** Runs a command until this process ends, and gives the address that it prints. */
export async function start(...args) {
  const child = spawn(parlour, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => child.kill());
  return /http\S+/.exec(await once(child.stdout, 'data'))[0];
}

/** A server with an empty database. */
export async function serve(...flags) {
  const data = mkdtempSync('data-');
  const server = await start('serve', '--port', '0', '--data', data, '--no-rate-limit', ...flags);

  async function signUp(username) {
    const client = new Client({ server });
    await client.signUp({ username, password: 'a long password' });
    const { token } = await client.createToken('check');
    async function get(path) {
      const response = await globalThis.fetch(server + path, {
        headers: { authorization: `Bearer ${token}` },
      });
      assert.equal(response.status, 200, path);
      return response.text();
    }
    return { client, get };
  }
  return { signUp };
}
