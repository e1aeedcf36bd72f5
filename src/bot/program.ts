import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../client/transcript.ts';
import { NoAnswer, type Turn } from '../client/turn.ts';
import type { KindDescription } from '../protocol/kind.ts';
import { Queues } from '../store/queues.ts';
import { type Action, describeActions, parseAnswer } from './actions.ts';
import type { Brain, GiveUp } from './brain.ts';
import { type Reply, Run } from './run.ts';
import type { ServerKinds } from './server-kinds.ts';

/** For a program to finish once its input has ended. */
const GRACE_MS = 1000;
/** Between questions, so that an answer printed twice is not taken for the next game's. */
const GAP_MS = 5;

interface ProgramSettings {
  command: string;
  kinds: ServerKinds;
  timeoutSeconds: number;
  report: (message: string) => void;
  giveUp: GiveUp;
}

/** A command that reads a game from each line and prints an action, one game at a time. */
export class Program implements Brain {
  private readonly questions = new Queues();
  private run: Run;
  private isKnownToStart = false;
  /** In any of its processes, so that a restart does not make a slow program look unflushed. */
  private hasAnswered = false;
  private needsEndOfInput = false;
  private isClosed = false;

  constructor(private readonly settings: ProgramSettings) {
    this.run = this.start();
  }

  choose(turn: Turn<string>, log: Log): Promise<Action> {
    const answer = this.questions.run('', () => this.ask(turn, log));
    void this.questions.run('', () => sleep(GAP_MS));
    return answer;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.run.stop(GRACE_MS);
  }

  private async ask(turn: Turn<string>, log: Log): Promise<Action> {
    const kind = await this.settings.kinds.get(turn.kind);
    if (this.needsEndOfInput) await this.run.stop(GRACE_MS);
    if (this.isClosed) throw new NoAnswer('The program was stopped.');
    const isFresh = this.run.hasExited;
    if (isFresh) this.run = this.start();

    const reply = await this.put(turn, log);
    if (reply.type === 'answered') {
      this.isKnownToStart = this.hasAnswered = true;
      return reply.action;
    }
    // A program that answers once and leaves may have been on its way out already.
    if (reply.type === 'exited' && reply.status === 0 && !isFresh) return this.ask(turn, log);

    // Only a new process is sure not to give this answer late, as if for another game.
    await this.run.stop(0);
    const fault = new NoAnswer(
      this.explain(reply, kind),
      reply.type === 'silent' ? 'timeout' : 'crash',
    );
    if (reply.type === 'exited' && reply.status !== 0) await this.checkThatItStarts();
    throw fault;
  }

  /** A crash on the first position looks like a typo, until the program is given no position. */
  private async checkThatItStarts(): Promise<void> {
    if (this.isKnownToStart || this.isClosed) return;
    const livedMs = performance.now() - this.run.startedAt;
    const patienceMs = Math.min(2 * livedMs + GRACE_MS, this.settings.timeoutSeconds * 1000);
    this.run = this.start();
    this.isKnownToStart = (await this.run.nextReply(patienceMs)).type !== 'exited';
  }

  private async put(turn: Turn<string>, log: Log): Promise<Reply> {
    const { run, settings } = this;
    run.write(JSON.stringify(turn), log);
    if (this.needsEndOfInput) run.endInput();
    const reply = await run.nextReply(settings.timeoutSeconds * 1000);
    if (reply.type !== 'silent' || this.hasAnswered || this.needsEndOfInput) return reply;

    // It may be reading to the end of its input, or keeping its output until it exits.
    run.endInput();
    const last = await run.nextReply(GRACE_MS);
    if (last.type !== 'answered') return reply;
    this.needsEndOfInput = true;
    settings.report(
      'The program answered only when its input ended, so it will be started afresh for each ' +
        'action. To keep it running, read one line at a time and flush after each answer.',
    );
    return last;
  }

  private start(): Run {
    const { command, kinds, report, giveUp } = this.settings;
    const run = new Run(
      command,
      (line) => parseAnswer(line, kinds.all),
      (line) => report(`| ${line}`),
    );
    void run.exited.then((status) => {
      if (status === 0 || run.wasAsked || this.isKnownToStart || this.isClosed) return;
      this.isClosed = true;
      giveUp(
        new Error(`The program failed (status ${status}) before it was given a game: ${command}`),
      );
    });
    return run;
  }

  private explain(reply: Reply, kind: KindDescription): string {
    const fault =
      reply.type === 'exited'
        ? `The program exited (status ${reply.status}) without answering.`
        : `The program gave no answer in ${this.settings.timeoutSeconds} s (see --timeout).`;
    const { lastPrint } = this.run;
    if (lastPrint === null) return fault;
    return (
      `${fault}\n  Its last line is not an answer: ${lastPrint.slice(0, 200)}` +
      `\n  An answer is a line of JSON and nothing else: ${describeActions(kind)}`
    );
  }
}
