import { createInterface } from 'node:readline';
import type { Log } from '../client/transcript.ts';
import type { Action } from './actions.ts';
import { Output } from './output.ts';
import { type Child, killTree, startCommand } from './shell.ts';

const SILENCE_MS = 150;

export type Reply =
  | { type: 'answered'; action: Action }
  | { type: 'exited'; status: number | string }
  | { type: 'silent' };

/** One process of a program, from its start to its exit. */
export class Run {
  /** Resolves with the exit status or the signal, once all of the output has been read. */
  readonly exited: Promise<number | string>;
  readonly startedAt = performance.now();
  hasExited = false;
  wasAsked = false;
  /** The last line since the last question that was not an answer. */
  lastPrint: string | null = null;

  private readonly child: Child;
  private readonly output: Output;
  /** Of the game that it was last asked about. */
  private log: Log = () => undefined;
  private reply: ((reply: Reply) => void) | null = null;

  constructor(
    command: string,
    parseAnswer: (line: string) => Action | null,
    show: (line: string) => void,
  ) {
    this.output = new Output(parseAnswer, {
      answered: (action) => {
        if (this.reply) this.reply({ type: 'answered', action });
        else show(`${JSON.stringify(action)} (ignored: nothing was asked)`);
      },
      printed: (line) => {
        show((this.lastPrint = line));
        this.log(line);
      },
    });
    this.child = startCommand(command);
    const silence = setTimeout(() => this.output.settle(), SILENCE_MS).unref();
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output.receive(text);
      silence.refresh();
    });
    this.child.stderr.on('data', (bytes: Buffer) => process.stderr.write(bytes));
    createInterface(this.child.stderr).on('line', (line) => this.log(line));
    this.exited = new Promise((resolve) => {
      this.child.once('error', ({ message }) => show(message));
      this.child.once('close', (code, signal) => {
        const status = code ?? String(signal);
        this.output.finishLine();
        this.hasExited = true;
        this.reply?.({ type: 'exited', status });
        resolve(status);
      });
    });
  }

  write(line: string, log: Log): void {
    this.output.forget();
    this.log = log;
    this.lastPrint = null;
    this.wasAsked = true;
    this.child.stdin.write(`${line}\n`);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  nextReply(withinMs: number): Promise<Reply> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.reply?.({ type: 'silent' }), withinMs);
      this.reply = (reply) => {
        clearTimeout(timer);
        this.reply = null;
        resolve(reply);
      };
    });
  }

  /** Ends the input, and kills the process unless it takes that hint in time. */
  async stop(graceMs: number): Promise<void> {
    if (this.hasExited) return;
    this.endInput();
    const timer = setTimeout(() => {
      killTree(this.child);
      this.child.stdout.destroy();
      this.child.stderr.destroy();
    }, graceMs);
    await this.exited;
    clearTimeout(timer);
  }
}
