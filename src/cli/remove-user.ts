import { Command } from 'commander';
import { checkExists, type DatabaseOptions, withDatabaseOptions, withParlour } from './database.ts';
import { addKindOption, hideKindOption, type KindOptions } from './kind-options.ts';

export const removeUserCommand = withDatabaseOptions(new Command('remove-user'))
  .description('delete an account; opponents keep their games, without the name')
  .argument('<username>')
  .addOption(addKindOption('a kind that the server adds, so that its games can be resigned'))
  .addOption(hideKindOption('a built-in kind that the server hides'))
  .action(async (username: string, options: DatabaseOptions & KindOptions) => {
    checkExists(options);
    const kinds = await (await import('./hosted-kinds.ts')).hostedRules(options);
    await withParlour({ ...options, kinds }, async ({ accounts, admin, lobby }) => {
      const user = await accounts.holderNamed(username);
      await lobby.removeUser(user);
      await admin.log.write({ by: null, act: 'remove-user', subject: user.username });
      console.log(`Removed ${user.username}`);
    });
  });
