import { InvalidArgumentError, Option } from 'commander';

/** A flag that takes a whole number, from 1 up unless it is given other bounds. */
export function countOption(
  flags: string,
  description: string,
  usual: number,
  { least = 1, most = Infinity } = {},
): Option {
  return new Option(flags, description).default(usual).argParser((text) => {
    const count = Number(text);
    if (/^[1-9]\d*$/.test(text) && count >= least && count <= most) return count;
    const end = most === Infinity ? 'up' : `to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, from ${least} ${end}.`);
  });
}

export function nodeFlagsOption(): Option {
  return new Option('--node-flags <flags>', 'for Parlour\'s Node, such as "--cpu-prof"')
    .default([], 'none')
    .argParser((text) => text.split(' ').filter(Boolean));
}
