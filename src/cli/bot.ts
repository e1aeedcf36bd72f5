import { Command } from 'commander';

export const botCommand = new Command('bot');
