import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import type { Answer, Task } from '../kinds/connect-four/solver/task.ts';

const MOST_THREADS = 64;
/** How far reading may run ahead of printing, so that one slow position leaves no thread idle. */
const LINES_AHEAD = 256;
// Workers run the built file, and this finds it from src/ and from dist/.
const workerFile = new URL('../../dist/kinds/connect-four/solver/task.js', import.meta.url);

interface Options {
  book: boolean;
  threads: number;
}

export const solveCommand = new Command('solve')
  .summary('print the value of each Connect 4 position on standard input')
  .description(
    'Reads a Connect 4 position from each line of standard input, as the columns played (4453), ' +
      'and prints it with its value for the player to move: 0 is a draw, more is a win and less ' +
      'is a loss. The further from 0, the sooner the game ends.',
  )
  .option('--no-book', 'search every position, even those in the opening book')
  .option('--threads <n>', 'how many positions to solve at once', parseThreads, 1)
  .action(solveLines);

function parseThreads(text: string): number {
  const threads = Number(text);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_THREADS}.`);
}

async function solveLines({ book, threads }: Options): Promise<void> {
  const solve = await startSolvers(threads);
  process.stdout.on('error', stopIfUnread);
  const unprinted: Promise<void>[] = [];
  let lineNumber = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const number = ++lineNumber;
    const moves = /\S+/.exec(line)?.[0];
    if (moves === undefined) continue;
    const inTurn = Promise.all([solve({ moves, book }), unprinted.at(-1)]);
    unprinted.push(inTurn.then(([answer]) => print(number, moves, answer)));
    if (threads === 1 || unprinted.length > LINES_AHEAD) await unprinted.shift();
  }
  await Promise.all(unprinted);
}

async function startSolvers(threads: number): Promise<(task: Task) => Promise<Answer>> {
  if (threads === 1) {
    const { default: answer } = await import('../kinds/connect-four/solver/task.ts');
    // Waiting for the event loop lets a closed pipe be noticed between positions.
    return (task) => setImmediate(task).then(answer);
  }
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Task, Answer>({
    filename: workerFile.href,
    minThreads: threads,
    maxThreads: threads,
  });
  return (task) => pool.run(task);
}

function print(lineNumber: number, moves: string, answer: Answer): void {
  if ('value' in answer) {
    process.stdout.write(`${moves} ${answer.value}\n`);
  } else {
    process.stderr.write(`Line ${lineNumber}: ${answer.refusal}\n`);
    process.exitCode = 1;
  }
}

/** `parlour solve | head` closes the pipe, which is no fault. */
function stopIfUnread(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
}
