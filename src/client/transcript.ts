import { MOST_MESSAGE_LENGTH, MOST_OUTPUT_LENGTH } from '../protocol/report-limits.ts';
import type { FailureReason, NewReport } from '../protocol/report.ts';
import type { Transport } from './transport.ts';

const ATTACH_WITHIN_MS = 5000;
const PRINTERS = ['log', 'info', 'debug', 'warn', 'error'] as const;

/** Adds a line to the output that goes with a game's failure reports. */
export type Log = (line: string) => void;

/**
 * The end of what a bot has printed about one game. Each game has its own, since a teacher reads it
 * while the bot's other games, and their secrets, go on.
 */
export class Transcript {
  private output = '';

  constructor(
    private readonly transport: Transport,
    private readonly gameId: string,
  ) {}

  readonly log: Log = (line) => {
    // The token goes before the cut, which could leave a part of it.
    this.output = (this.output + this.withoutToken(`${line}\n`)).slice(-MOST_OUTPUT_LENGTH);
  };

  /** Logs what is printed until `work` returns. Nothing else can run meanwhile, so it is all its own. */
  listenTo<T>(work: () => T): T {
    const methods: Record<(typeof PRINTERS)[number], (...values: unknown[]) => void> = console;
    const printers = PRINTERS.map((name) => ({ name, print: methods[name] }));
    for (const { name, print } of printers) {
      console[name] = (...values: unknown[]) => {
        this.log(values.map(textOf).join(' '));
        print.apply(console, values);
      };
    }
    try {
      return work();
    } finally {
      for (const { name, print } of printers) console[name] = print;
    }
  }

  /** Tries once, in the background, so that play neither waits for it nor fails with it. */
  attach(reason: FailureReason, text: string): void {
    const message = this.withoutToken(text).slice(0, MOST_MESSAGE_LENGTH);
    const body: NewReport = { reason, message, output: this.output };
    const signal = AbortSignal.timeout(ATTACH_WITHIN_MS);
    this.transport
      .call('POST', ['games', this.gameId, 'reports'], { body, signal })
      .catch(() => undefined);
  }

  private withoutToken(text: string): string {
    const token = this.transport.headers.authorization?.split(' ').at(-1);
    return token ? text.replaceAll(token, '[token]') : text;
  }
}

/** Never throws, as `JSON.stringify` does on a circle. */
export function textOf(value: unknown): string {
  if (value instanceof Error) return value.stack ?? value.message;
  const write = typeof value === 'object' ? JSON.stringify : String;
  try {
    return write(value);
  } catch {
    return '[object]';
  }
}
