import { Command } from 'commander';
import { makePassword } from '../accounts/new-password.ts';
import { checkExists, type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';

interface ResetOptions extends DatabaseOptions {
  keepTokens?: boolean;
}

export const resetPasswordCommand = withDatabaseOptions(new Command('reset-password'))
  .description("print a new password for a user, and end the user's sessions and tokens")
  .argument('<username>')
  .option('--keep-tokens', "leave the user's tokens working")
  .action(resetPassword);

async function resetPassword(username: string, options: ResetOptions): Promise<void> {
  checkExists(options);
  await withParlour(options, async ({ accounts, admin }) => {
    const [user, password] = [await accounts.holderNamed(username), makePassword()];
    const revoked = await accounts.resetPassword(user, password, options.keepTokens);
    console.log(password);
    await admin.log.write({ by: null, act: 'reset-password', subject: user.username });
    const tokens = options.keepTokens
      ? 'kept their tokens'
      : `revoked ${revoked} ${revoked === 1 ? 'token' : 'tokens'}`;
    console.error(`Logged ${user.username} out everywhere, and ${tokens}.`);
  });
}
