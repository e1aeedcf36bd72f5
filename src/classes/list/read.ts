import { fork } from 'node:child_process';
import { Problem } from '../../protocol/problem.ts';
import { FairQueue } from '../../store/fair-queue.ts';
import type { Choices, List } from './entries.ts';
import { listTooLarge, MOST_LIST_BYTES } from './limits.ts';
import type { Answer, Question } from './reader-process.ts';

const READER = new URL('../../../dist/classes/list/reader-process.js', import.meta.url);

const reading = new FairQueue(1);

/** Reads one list at a time, and lines take turns. */
export async function readList(file: Buffer, choices: Choices, line: string): Promise<List> {
  if (file.length > MOST_LIST_BYTES) throw listTooLarge();
  const answer = await reading.run(line, () => ask({ file, choices }));
  if ('code' in answer) throw new Problem(answer.status, answer.code, answer.detail);
  return answer;
}

/**
 * A large list takes seconds, and a tiny workbook can claim a billion rows. A thread that runs out
 * of memory can take the server with it, so the reader is a process.
 */
function ask(question: Question): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const reader = fork(READER, {
      execArgv: ['--max-old-space-size=256'],
      serialization: 'advanced',
      stdio: 'ignore',
      timeout: 20_000,
    });
    reader.on('error', reject);
    reader.on('message', (answer: Answer) => {
      resolve(answer);
      reader.kill();
    });
    reader.on('exit', (code, signal) => {
      if (signal) reject(listTooLarge('what can be read in 20 s and 256 MB. Save it as CSV.'));
      else reject(new Error(`The reader of class lists ended with status ${String(code)}`));
    });
    reader.send(question);
  });
}
