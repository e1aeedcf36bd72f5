import { Client } from '../../src/client/client.ts';
import type { JoinCode } from '../../src/protocol/join.ts';
import type { TestUser } from './users.ts';

/** A new game of Connect 4 with a free seat, and its code. */
export async function invite(host: TestUser, terms = {}) {
  const { id } = await host.createGame({ kind: 'connect-four', ...terms });
  return { id, ...(await host.call<JoinCode>('POST', ['games', id, 'code'])) };
}

/** A new guest, who calls with the secret of their session. */
export async function joinAsGuest(server: string, code: string, name: string): Promise<TestUser> {
  const body = JSON.stringify({ name });
  const response = await fetch(`${server}/api/join/${code}`, { method: 'POST', body });
  const { username, ...problem } = await response.json();
  if (!response.ok) throw problem;
  const [, token] = /parlour_session=(\w+)/.exec(response.headers.get('set-cookie'));
  return Object.assign(new Client({ server, token }), { username, token });
}
