// Plain JavaScript, because the set-up scripts use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nobody } from './postgres.js';
import { findProgram, freePort } from './programs.js';

export function findPgBouncer() {
  return findProgram(['pgbouncer'], ['/usr/sbin']);
}

/** A pooler on loopback, in session mode and otherwise as it comes. Its files go in `folder`. */
export async function startPgBouncer(databaseUrl, folder) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = `
[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = session
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  writeFileSync(join(folder, 'users'), `"${url.username}" ""\n`);
  for (const name of ['.', 'pgbouncer.ini', 'users']) chmodSync(join(folder, name), 0o755);

  const child = spawn(findPgBouncer(), ['pgbouncer.ini'], { cwd: folder, ...nobody });
  const exited = once(child, 'close');
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    exited.then(() => reject(new Error(`PgBouncer exited: ${log}`)), reject);
  });
  const stop = async () => void (await (child.kill('SIGKILL'), exited));
  return { url: Object.assign(url, { port }).href, stop };
}
