import { Client } from '../../src/client/client.ts';

export const PASSWORD = 'correct horse battery';

export type TestUser = Client & { username: string; token: string };

/** A new user, who calls with a token. */
export async function signUp(server: string, username: string): Promise<TestUser> {
  const browser = new Client({ server });
  await browser.signUp({ username, password: PASSWORD });
  const { token } = await browser.createToken('tests');
  return reconnect({ username, token }, server);
}

/** The same user, at a server that has another address. */
export function reconnect(
  { username, token }: { username: string; token: string },
  server: string,
) {
  return Object.assign(new Client({ server, token }), { username, token });
}
