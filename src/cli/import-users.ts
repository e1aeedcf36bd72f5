import { Command } from 'commander';

export const importUsersCommand = new Command('import-users');
