import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const executable = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built `parlour` command. It is killed when the test ends. */
export function startParlour(args: string[], env: NodeJS.ProcessEnv = {}, cwd?: string) {
  const child = spawn(process.execPath, [executable, ...args], {
    cwd,
    env: { ...process.env, DATABASE_URL: undefined, PORT: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([status]) => ({ status, ...output }));

  const kill = (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill()));

  /** Resolves with the match once standard output has one, and fails if the command exits first. */
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout);
        if (!match) return;
        child.stdout.off('data', look);
        resolve(match);
      };
      child.stdout.on('data', look);
      look();
      void exited.then(() => reject(new Error(`parlour exited: ${output.stderr}`)));
    });

  return { child, output, exited, kill, printed };
}

/** Runs a command to its end. */
export function runParlour(args: string[], { input = '', env = {}, cwd = '.' } = {}) {
  const { child, exited } = startParlour(args, env, cwd);
  child.stdin.end(input);
  return exited;
}

/** `parlour serve` as a process of its own, on a free port unless the flags name one. */
export async function serveParlour(flags: string[], env: NodeJS.ProcessEnv = {}, cwd?: string) {
  const server = startParlour(['serve', '--port', '0', ...flags], env, cwd);
  const [, url] = await server.printed(/running at (\S+)\n/);
  return { ...server, url };
}
