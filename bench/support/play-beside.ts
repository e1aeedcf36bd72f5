import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseOwnJson } from '../../src/protocol/json.ts';

/**
 * Has two users begin to play, in a process of their own so that it is not busy. The second must be
 * `player3`. The function that it gives stops them, and gives the ms that each move took.
 */
export async function playBeside(url: string, tokens: string[]): Promise<() => Promise<number[]>> {
  const pair = fork(new URL('pair.ts', import.meta.url), [url, ...tokens]);
  const exited = once(pair, 'exit');
  const hear = async (): Promise<string> => {
    const told: unknown[] = await Promise.race([once(pair, 'message'), exited]);
    if (typeof told[0] !== 'string') throw new Error('The two could not play');
    return told[0];
  };
  await hear();
  return async () => {
    if (pair.connected) pair.send('stop');
    return parseOwnJson<number[]>(await hear());
  };
}
