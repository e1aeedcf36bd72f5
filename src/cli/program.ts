import { Command } from 'commander';
import { backupCommand } from './backup.ts';
import { botCommand } from './bot.ts';
import { copyCommand } from './copy.ts';
import { importUsersCommand } from './import-users.ts';
import { checkKindCommand, devCommand, newKindCommand, testKindCommand } from './kind-commands.ts';
import { makeAdminCommand } from './make-admin.ts';
import { removeUserCommand } from './remove-user.ts';
import { resetPasswordCommand } from './reset-password.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';

export const program = new Command('parlour')
  .description('A server for turn-based games, for people and programs')
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(solveCommand)
  .addCommand(botCommand)
  .addCommand(newKindCommand)
  .addCommand(devCommand)
  .addCommand(testKindCommand)
  .addCommand(checkKindCommand)
  .addCommand(importUsersCommand)
  .addCommand(makeAdminCommand)
  .addCommand(resetPasswordCommand)
  .addCommand(removeUserCommand)
  .addCommand(backupCommand)
  .addCommand(copyCommand);
