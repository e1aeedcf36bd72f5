import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '../../src/client/client.ts';
import { range } from '../../src/engine/lists.ts';

const thisBuild = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface ServerProcess {
  url: string;
  pid: number;
  kill(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs a Node program, and waits until it prints "running at URL". It ends when this one does. */
export async function startProcess(args: string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const abandon = (): void => void child.kill('SIGKILL');
  process.setMaxListeners(0).prependListener('exit', abandon);
  const exited = once(child, 'exit').finally(() => process.off('exit', abandon));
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
export function startParlour(
  flags: string[],
  nodeFlags: string[] = [],
  executable = thisBuild,
): Promise<ServerProcess> {
  const serve = ['serve', '--host', '127.0.0.1', '--port', '0'];
  return startProcess([...nodeFlags, executable, ...serve, ...flags]);
}

/** Signs up a user, and returns a token of theirs. */
export async function newToken(server: string, username: string): Promise<string> {
  const client = new Client({ server });
  await client.signUp({ username, password: 'for the benchmark' });
  return (await client.createToken('benchmark')).token;
}

/** Signs up `player0`, `player1` and so on, and returns their tokens. A server of its own hashes the passwords. */
export async function newPlayers(
  database: string[],
  count: number,
  executable?: string,
): Promise<string[]> {
  const server = await startParlour([...database, '--no-rate-limit'], [], executable);
  const tokens = range(0, count - 1).map((number) => newToken(server.url, `player${number}`));
  return Promise.all(tokens).finally(() => server.kill('SIGTERM'));
}
