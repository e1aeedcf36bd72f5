import { Command } from 'commander';
import { makePassword } from '../accounts/new-password.ts';
import { checkExists, type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';

export const resetPasswordCommand = withDatabaseOptions(new Command('reset-password'))
  .description("print a new password for a user, and end the user's sessions")
  .argument('<username>')
  .action(async (username: string, options: DatabaseOptions) => {
    checkExists(options);
    const password = makePassword();
    await withParlour(options, async ({ accounts }) => {
      await accounts.setPassword(await accounts.holderNamed(username), password);
    });
    console.log(password);
  });
