import { Command, InvalidArgumentError, Option } from 'commander';
import type { Plan } from '../bot/runner.ts';

interface BotOptions {
  server: URL;
  token?: string;
  exec?: string;
  connectx?: URL;
  kind?: string;
  against?: string;
  games?: number;
  timeout?: number;
}

const SERIES_GAMES = 10;

export const botCommand = new Command('bot')
  .description("play a user's games with a program of theirs")
  .addOption(
    new Option('--server <url>', 'where Parlour is')
      .default(new URL('http://localhost:4567'), 'http://localhost:4567')
      .argParser(parseAddress),
  )
  .addOption(new Option('--token <token>', 'from your account page').env('PARLOUR_TOKEN'))
  .option('--exec <command>', 'a program that reads a game and prints an action, as lines of JSON')
  .addOption(
    new Option('--connectx <url>', 'an agent server for Kaggle ConnectX')
      .argParser(parseAddress)
      .conflicts('exec'),
  )
  .option('--kind <kind>', 'play only this kind of game')
  .option('--against <username>', 'play a series against this user, such as computer-easy')
  .option('--games <count>', `the length of the series (default: ${SERIES_GAMES})`, parseCount)
  .option(
    '--timeout <seconds>',
    'how long to wait for an action (default: 10, or 62 with --connectx)',
    parseSeconds,
  )
  .action(bot);

async function bot(options: BotOptions): Promise<void> {
  const plan = await planFor(options);
  const { runBot } = await import('../bot/runner.ts');
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // `exit` also kills the program, which a second signal left to itself would not.
    process.on(signal, () => (stop.signal.aborted ? process.exit(1) : stop.abort()));
  }
  await runBot(plan, stop.signal);
}

async function planFor(options: BotOptions): Promise<Plan> {
  const { isKindName, kindNamed, kindNames } = await import('../bot/kinds.ts');
  const { connectx, against: opponent, games } = options;

  const token = options.token?.trim();
  if (!token) throw new Error('Give a token from your account page, with --token or PARLOUR_TOKEN');
  if (!/^[!-~]+$/.test(token)) throw new Error('That is not a token: it holds a stray character');
  const brain = connectx ?? options.exec?.trim();
  if (!brain) throw new Error('Say what chooses the moves, with --exec COMMAND or --connectx URL');

  const isSeries = opponent !== undefined || games !== undefined;
  const kind = options.kind ?? (connectx || isSeries ? 'connect-four' : undefined);
  if (kind !== undefined && !isKindName(kind)) {
    throw new Error(`--kind must be one of: ${kindNames.join(', ')}`);
  }
  if (connectx && kind !== 'connect-four') throw new Error('--connectx plays only connect-four');

  const server = baseOf(options.server);
  const plan = { server, token, brain, kind, timeoutSeconds: options.timeout };
  if (!isSeries || !kind) return plan;
  const { title, seats } = kindNamed(kind);
  if (seats.min === 1 && opponent !== undefined) {
    throw new Error(`${title} has one player, so give --games without --against`);
  }
  if (seats.min > 1 && !opponent?.trim()) {
    throw new Error(`A series of ${title} needs an opponent, such as --against computer-easy`);
  }
  return { ...plan, series: { kind, opponent, games: games ?? SERIES_GAMES } };
}

/** A path is kept, unless it is a page of Parlour's own that was copied from the address bar. */
function baseOf({ origin, pathname }: URL): string {
  const page = /\/(account|login|docs|play_game|(games|tournaments)\/\w{12})$/;
  return origin + pathname.replace(/\/+$/, '').replace(page, '');
}

/** As it is read off a whiteboard, perhaps without `http://`. */
function parseAddress(text: string): URL {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new InvalidArgumentError('An address looks like http://localhost:4567.');
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, above 0 and up to 86400.');
}
