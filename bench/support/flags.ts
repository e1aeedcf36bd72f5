import { InvalidArgumentError, Option } from 'commander';

/** A flag that takes a whole number from 1 up. */
export function countOption(flags: string, description: string, usual: number): Option {
  return new Option(flags, description).default(usual).argParser((text) => {
    if (/^[1-9]\d*$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It must be a whole number, from 1 up.');
  });
}

export function nodeFlagsOption(): Option {
  return new Option('--node-flags <flags>', 'for Parlour\'s Node, such as "--cpu-prof"')
    .default([], 'none')
    .argParser((text) => text.split(' ').filter(Boolean));
}
