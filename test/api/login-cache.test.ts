import { expect, onTestFinished, test, vi } from 'vitest';
import { Logins } from '../../src/accounts/logins.ts';
import { openDatabase } from '../../src/cli/database.ts';
import * as credentials from '../../src/store/credentials.ts';
import { emptySqlite } from '../support/database.ts';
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

test('a token that a command ends beside a SQLite server is refused at once', async () => {
  const server = await startServer({ database: emptySqlite() });
  const ada = await server.user('ada');
  const command = await openDatabase(server.database);
  onTestFinished(() => command.close());
  const { user, credentialId } = await server.parlour.logins.identify(ada.token, true);
  await new Logins(command, Date.now).end(user, credentialId);
  expect(await outcomeOf(ada.session())).toBe('401 wrong-token');
});
