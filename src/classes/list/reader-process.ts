import { Problem } from '../../protocol/problem.ts';
import { type Choices, type List, readEntries } from './entries.ts';
import { readTable } from './table.ts';

export interface Question {
  file: Buffer;
  choices: Choices;
}

export type Answer = List | Pick<Problem, 'status' | 'code' | 'detail'>;

async function answer({ file, choices }: Question): Promise<Answer> {
  try {
    return readEntries(await readTable(file), choices);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { status: error.status, code: error.code, detail: error.detail };
  }
}

process.on('message', (question: Question) => {
  void answer(question).then((result) => process.send?.(result));
});
