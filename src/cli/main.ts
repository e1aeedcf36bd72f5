#!/usr/bin/env node
import { unsetEmptyVariables } from './blanks.ts';
import { messageOf } from './mistakes.ts';
import { program } from './program.ts';

unsetEmptyVariables(program);
try {
  await program.parseAsync();
} catch (error) {
  console.error(`parlour: ${messageOf(error)}`);
  process.exit(1);
}
