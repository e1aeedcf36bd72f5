#!/usr/bin/env node
import { Command } from 'commander';
import { backupCommand } from './backup.ts';
import { unsetEmptyVariables } from './blanks.ts';
import { botCommand } from './bot.ts';
import { copyCommand } from './copy.ts';
import { importUsersCommand } from './import-users.ts';
import { messageOf } from './mistakes.ts';
import { removeUserCommand } from './remove-user.ts';
import { resetPasswordCommand } from './reset-password.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';

const program = new Command('parlour')
  .description('A server for turn-based games, for people and programs')
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(solveCommand)
  .addCommand(botCommand)
  .addCommand(importUsersCommand)
  .addCommand(resetPasswordCommand)
  .addCommand(removeUserCommand)
  .addCommand(backupCommand)
  .addCommand(copyCommand);

unsetEmptyVariables(program);
try {
  await program.parseAsync();
} catch (error) {
  console.error(`parlour: ${messageOf(error)}`);
  process.exit(1);
}
