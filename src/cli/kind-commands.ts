import { Command, InvalidArgumentError } from 'commander';
import { notBlank } from './blanks.ts';
import type { CheckOptions } from './check-kind.ts';
import { parsePort } from './serve.ts';

const MOST_GAMES = 100_000;
const MOST_SEED = 1_000_000_000;

export const newKindCommand = new Command('new-kind')
  .description('write a small working kind of game, to make your own from')
  .argument('<dir>', "a new or empty folder, whose name becomes the kind's id", notBlank)
  .action(async (folder: string) => {
    await (await import('./new-kind.ts')).writeKind(folder);
  });

export const devCommand = new Command('dev')
  .description('play every seat of a kind side by side, reloading it on each save')
  .argument('<dir>', "the kind's folder or file", notBlank)
  .option('--port <number>', 'the port to listen on', parsePort, 4568)
  .action(async (source: string, { port }: { port: number }) => {
    await (await import('./dev.ts')).develop(source, port);
  });

export const testKindCommand = new Command('test-kind')
  .description("run a kind's own *.test.ts files, which are written for node:test")
  .argument('<dir>', "the kind's folder", notBlank)
  .action(async (folder: string) => {
    await (await import('./test-kind.ts')).runTestsIn(folder);
  });

export const checkKindCommand = new Command('check-kind')
  .description('play random games of a kind, and check its rules, its secrets and its board')
  .argument('<dir>', "the kind's folder, file or package", notBlank)
  .option('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES), 50)
  .option('--seed <number>', 'the seed of the first game', wholeNumber(0, MOST_SEED), 1)
  .action(async (source: string, options: CheckOptions) => {
    await (await import('./check-kind.ts')).checkKindIn(source, options);
  });

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
