import { Client } from '../../src/client/client.ts';
import type { Role } from '../../src/protocol/account.ts';
import { setRole } from '../../src/store/users.ts';
import type { TestServer } from './server.ts';

export const PASSWORD = 'correct horse battery';

export type TestUser = Client & { username: string; token: string };

/** A new user, who calls with a token. */
export async function signUp(server: string, username: string): Promise<TestUser> {
  const browser = new Client({ server });
  await browser.signUp({ username, password: PASSWORD });
  const { token } = await browser.createToken('tests');
  return reconnect({ username, token }, server);
}

export async function giveRole({ parlour }: TestServer, username: string, role: Role) {
  const { id } = await parlour.accounts.named(username);
  await parlour.database.write(async (transaction) => {
    await setRole(transaction.sql, id, role);
    transaction.announce({ topic: 'user', key: id });
  });
}

/** A new user with a role, who calls with a token. */
export async function signUpAs(server: TestServer, role: Role, username: string = role) {
  const user = await signUp(server.url, username);
  await giveRole(server, username, role);
  return user;
}

/** The same user, at a server that has another address. */
export function reconnect(
  { username, token }: { username: string; token: string },
  server: string,
) {
  return Object.assign(new Client({ server, token }), { username, token });
}
