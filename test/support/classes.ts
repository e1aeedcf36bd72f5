import { issue } from '../../src/accounts/logins.ts';
import { addUser, newMember } from '../../src/accounts/new-user.ts';
import { hashMadePassword } from '../../src/accounts/passwords.ts';
import { insertStudent } from '../../src/store/students.ts';
import type { TestServer } from './server.ts';
import { PASSWORD, reconnect, signUpAs, type TestUser } from './users.ts';

/**
 * A class whose list has created an account for each name. All have the password `PASSWORD`.
 * Student `ada` is "Real ada", with the cell "ID": "id-ada".
 */
export async function makeClass(server: TestServer, names: string[], given?: TestUser) {
  const { accounts, classes, database } = server.parlour;
  const teacher = given ?? (await signUpAs(server, 'teacher'));
  const id = await classes.create(await accounts.named(teacher.username), 'Year 9 Computing');
  const students = await database.write(async (transaction) => {
    const made: TestUser[] = [];
    for (const username of names) {
      const user = { ...newMember(username), passwordHash: hashMadePassword(PASSWORD) };
      await addUser(transaction, user);
      await insertStudent(transaction.sql, {
        class_id: id,
        user_id: user.id,
        joined: true,
        managed: true,
        real_name: `Real ${username}`,
        list_cells: JSON.stringify([{ heading: 'ID', value: `id-${username}` }]),
      });
      const { token } = await issue(transaction.sql, user, 'tests', Date.now());
      made.push(reconnect({ username, token }, server.url));
    }
    return made;
  });
  return { id, teacher, students };
}
