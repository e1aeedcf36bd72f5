import { Command } from 'commander';
import { checkExists, type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';

export const makeAdminCommand = withDatabaseOptions(new Command('make-admin'))
  .description('make a user an admin, and lift any suspension')
  .argument('<username>')
  .action(async (name: string, options: DatabaseOptions) => {
    checkExists(options);
    await withParlour(options, async ({ admin }) => {
      const { username } = await admin.people.change(null, name, {
        role: 'admin',
        suspended: false,
      });
      console.log(`${username} is an admin, and will find Admin at the top of every page.`);
    });
  });
