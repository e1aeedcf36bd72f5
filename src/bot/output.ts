import { stripVTControlCharacters } from 'node:util';
import type { Action } from './actions.ts';

const LONGEST_LINE = 100_000;

interface Listener {
  answered(action: Action): void;
  printed(line: string): void;
}

/**
 * Tells a program's answers from its other prints. `trying {"type": …}` is a print, yet the prompt
 * of `input("Game: ")` puts just such text before a real answer. What marks a prompt is that the
 * program prints it again, with no line ending, and then waits.
 */
export class Output {
  private unfinished = '';
  private lastLine = '';
  private prompt = '';

  constructor(
    private readonly parseAnswer: (line: string) => Action | null,
    private readonly listener: Listener,
  ) {}

  receive(text: string): void {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop() ?? '';
    for (const line of lines) this.read(line);
    if (this.unfinished.length > LONGEST_LINE) this.finishLine();
  }

  /** The program has fallen silent, so an unfinished line is a prompt, or an answer as it stands. */
  settle(): void {
    if (this.answerIn(this.unfinished)) this.finishLine();
    if (this.unfinished === '' || this.unfinished === this.prompt) return;
    this.prompt = this.unfinished;
    const missed = this.answerIn(this.lastLine);
    this.lastLine = '';
    if (missed) this.listener.answered(missed);
  }

  finishLine(): void {
    const line = this.unfinished;
    this.unfinished = '';
    if (line !== this.prompt) this.read(line);
  }

  /** Nothing printed so far can be the answer to the next question. */
  forget(): void {
    this.lastLine = '';
    if (this.answerIn(this.unfinished)) this.finishLine();
  }

  private read(line: string): void {
    const action = this.answerIn(line);
    this.lastLine = action ? '' : line;
    if (action) this.listener.answered(action);
    else if (line.trim()) this.listener.printed(line.trimEnd());
  }

  private answerIn(line: string): Action | null {
    const rest = line.startsWith(this.prompt) ? line.slice(this.prompt.length) : line;
    return this.parseAnswer(stripVTControlCharacters(rest));
  }
}
