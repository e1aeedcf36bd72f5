import { Command, InvalidArgumentError, Option } from 'commander';
import type { Plan } from '../bot/runner.ts';

interface BotOptions {
  server: URL;
  token?: string;
  exec?: string;
  connectx?: URL;
  kind?: string;
  against?: string[];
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
  .option('--against <usernames...>', 'play a series against these users, such as computer-easy')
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
  const { connectx, against, games, timeout: timeoutSeconds } = options;

  const token = options.token?.trim();
  if (!token) throw new Error('Give a token from your account page, with --token or PARLOUR_TOKEN');
  if (!/^[!-~]+$/.test(token)) throw new Error('That is not a token: it holds a stray character');

  const opponents = (against ?? []).filter((name) => name.trim());
  const isSeries = against !== undefined || games !== undefined;
  const series = isSeries ? { opponents, games: games ?? SERIES_GAMES } : undefined;
  const plan = { server: baseOf(options.server), token, kind: options.kind, series };
  if (connectx) {
    const kind = 'connect-four';
    if ((plan.kind ?? kind) !== kind) throw new Error(`--connectx plays only ${kind}`);
    const { ConnectX } = await import('../adapters/connectx/agent.ts');
    return { ...plan, kind, brain: (giveUp) => ConnectX.reach(connectx, giveUp, timeoutSeconds) };
  }
  const command = options.exec?.trim();
  if (!command)
    throw new Error('Say what chooses the moves, with --exec COMMAND or --connectx URL');
  return { ...plan, brain: command, timeoutSeconds };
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
