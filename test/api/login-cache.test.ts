import { expect, test, vi } from 'vitest';
import * as credentials from '../../src/store/credentials.ts';
import { outcomeOf } from '../support/http.ts';
import { startServer } from '../support/server.ts';

test('a login is read once, and again when its user changes or notices stop', async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const reads = vi.spyOn(credentials, 'findHolders');
  for (let times = 0; times < 3; times++) await ada.session();
  expect(reads).toHaveBeenCalledTimes(1);

  await ada.markAsBot(true);
  const { database, logins } = server.parlour;
  expect((await logins.identify(ada.token, true)).user.bot).toBe(true);
  await database.write(({ sql }) => sql.deleteFrom('credentials').execute());
  vi.spyOn(database.driver, 'isListening').mockReturnValue(false);
  expect(await outcomeOf(ada.session())).toBe('401 wrong-token');
  reads.mockRestore();
});

test('a token that is revoked while it is being looked up is not kept', async () => {
  const server = await startServer();
  const ada = await server.user('ada');
  const { id, token } = await ada.createToken('spare');
  const { findHolders } = credentials;
  vi.spyOn(credentials, 'findHolders').mockImplementationOnce(async (...query) => {
    const rows = await findHolders(...query);
    await ada.revokeToken(id);
    return rows;
  });
  const { logins } = server.parlour;
  expect(await logins.identify(token, true)).not.toBeNull();
  expect(await logins.identify(token, true)).toBeNull();
});
