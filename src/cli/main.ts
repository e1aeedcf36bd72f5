#!/usr/bin/env node
import { Command } from 'commander';
import { serveCommand } from './serve.ts';

const program = new Command('parlour')
  .description('A server for turn-based games, for people and programs')
  .addCommand(serveCommand, { isDefault: true });

try {
  await program.parseAsync();
} catch (error) {
  console.error(`parlour: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
