import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { emptySqlite, scratchFolder } from '../support/database.ts';
import { serveParlour } from '../support/process.ts';
import { findProgram, freePort } from '../support/programs.js';
import { openSocket } from '../support/socket.ts';
import { PASSWORD } from '../support/users.ts';

const nginx = findProgram(['nginx'], ['/usr/sbin']);
const openssl = findProgram(['openssl']);

function makeCertificate() {
  const folder = scratchFolder();
  const flags =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync(openssl, flags.split(' '), { cwd: folder, stdio: 'ignore' });
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  return { folder, cert, key, ca: readFileSync(cert) };
}

/** Signs up as a browser at `origin` would, and has a move pushed and polled. */
async function playOverHttps(origin: string, ca: Buffer, extraHeaders = {}) {
  const headers = { origin, cookie: '', ...extraHeaders };
  const call = async (method: string, path: string, body?: object) => {
    const sent = request(origin + path, { method, headers, ca }).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    return { setCookie: response.headers['set-cookie']?.[0], ...JSON.parse(await text(response)) };
  };
  const { setCookie } = await call('POST', '/api/users', { username: 'ada', password: PASSWORD });
  expect(setCookie).toContain('; Secure');
  headers.cookie = setCookie.split(';')[0];

  const { id } = await call('POST', '/api/games', { kind: 'connect-four' });
  const live = await openSocket({ server: origin }, { headers, ca });
  live.send({ type: 'follow', gameId: id });
  const poll = call('GET', `/api/games/${id}/events?wait=30`);
  const { events } = await call('POST', `/api/games/${id}/actions`, { type: 'drop', column: 4 });
  expect((await live.next('events', ({ cursor }) => cursor === 1)).events).toEqual(events);
  expect((await poll).events).toEqual(events);
}

test.skipIf(!openssl)('with a certificate it serves HTTPS, with secure cookies', async () => {
  const { cert, key, ca } = makeCertificate();
  const { url } = await serveParlour([
    ...emptySqlite().flags,
    '--tls-cert',
    cert,
    '--tls-key',
    key,
  ]);
  expect(url).toMatch(/^https:/);
  await playOverHttps(url, ca);
});

test.skipIf(!openssl || !nginx)(
  'behind nginx, set up as the docs say, all is live and true',
  async () => {
    const { folder, cert, key, ca } = makeCertificate();
    const flags = ['--host', '127.0.0.1', '--trust-proxy', '--log-level', 'info'];
    const server = await serveParlour([...emptySqlite().flags, ...flags]);
    const port = await freePort();
    const docs = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
    const site = /```nginx\n(.*?)```/s
      .exec(docs)[1]
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace(/ssl_certificate .*/, `ssl_certificate ${cert};`)
      .replace(/ssl_certificate_key .*/, `ssl_certificate_key ${key};`)
      // nginx calls from another address, so that the client's own can be told from it.
      .replace(/proxy_pass .*/, `proxy_pass ${server.url}; proxy_bind 127.0.0.2;`);
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (n) => `${n}_temp_path ${n};`,
    );
    const config = `daemon off; pid pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`;
    chmodSync(folder, 0o755);
    writeFileSync(join(folder, 'nginx.conf'), config);
    const proxy = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'log'], {
      stdio: 'inherit',
    });
    onTestFinished(async () => void (await (proxy.kill(), once(proxy, 'exit'))));
    await expect.poll(() => readFileSync(join(folder, 'pid'), 'utf8')).toBeTruthy();

    await playOverHttps(`https://127.0.0.1:${port}`, ca, { 'x-forwarded-for': 'a-forged-address' });
    const [, ip] = await server.printed(/"path":"\/api\/users".*?"ip":"(.*?)"/);
    expect(ip).toBe('127.0.0.1');
  },
);
