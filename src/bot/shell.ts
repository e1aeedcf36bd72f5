import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';

export type Child = ChildProcessByStdio<Writable, Readable, Readable>;

const onWindows = process.platform === 'win32';

/** Starts a command that, with all that it starts in turn, cannot outlive this process. */
export function startCommand(command: string): Child {
  const child = spawn(quotePath(command), {
    shell: true,
    detached: !onWindows,
    env: { ...process.env, PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' },
  });
  const kill = (): void => killTree(child);
  process.once('exit', kill);
  child.once('exit', () => {
    process.off('exit', kill);
    if (!onWindows) kill();
  });
  // A program need not read its input.
  child.stdin.on('error', () => undefined);
  return child;
}

export function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (onWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** In `python3 my bots/bot.py`, the end names a file, which the shell would split in two. */
function quotePath(command: string): string {
  const words = command.trim().split(' ');
  for (let first = 0; first < words.length - 1; first++) {
    const path = words.slice(first).join(' ');
    if (isFile(path)) return [...words.slice(0, first), quote(resolve(path))].join(' ');
  }
  return command;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function quote(text: string): string {
  return onWindows ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
