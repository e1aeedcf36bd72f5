import { Command } from 'commander';
import { checkExists, type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';

export const removeUserCommand = withDatabaseOptions(new Command('remove-user'))
  .description('delete an account; opponents keep their games, without the name')
  .argument('<username>')
  .action(async (username: string, options: DatabaseOptions) => {
    checkExists(options);
    await withParlour(options, async ({ accounts, lobby }) => {
      const user = await accounts.holderNamed(username);
      await lobby.removeUser(user);
      console.log(`Removed ${user.username}`);
    });
  });
