#!/usr/bin/env node
import { Command } from 'commander';
import { botCommand } from './bot.ts';
import { importUsersCommand } from './import-users.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';

const program = new Command('parlour')
  .description('A server for turn-based games, for people and programs')
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(solveCommand)
  .addCommand(botCommand)
  .addCommand(importUsersCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`parlour: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
