import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '../../src/client/client.ts';

const executable = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface ServerProcess {
  url: string;
  pid: number;
  kill(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs a Node program, and waits until it prints "running at URL". */
export async function startProcess(args: string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url === undefined || child.pid === undefined) continue;
    setImmediate(() => child.stdout.resume());
    return { url, pid: child.pid, kill };
  }
  throw new Error(`${args.join(' ')} exited before it was ready`);
}

/** The built `parlour serve`, on a free port unless the flags name one. */
export function startParlour(flags: string[]): Promise<ServerProcess> {
  return startProcess([executable, 'serve', '--host', '127.0.0.1', '--port', '0', ...flags]);
}

/** Signs up a user, and returns a token of theirs. */
export async function newToken(server: string, username: string): Promise<string> {
  const client = new Client({ server });
  await client.signUp({ username, password: 'for the benchmark' });
  return (await client.createToken('benchmark')).token;
}
