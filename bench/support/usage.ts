// What processes have used, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { itemAt, sum } from '../../src/engine/lists.ts';

const TICKS_A_SECOND = 100;

/** User and system time so far, of every thread of these processes and of their children. */
export function cpuSeconds(pids: number[]): number {
  const family = readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0)
    .map((pid) => ({ pid, ...statOf(pid) }))
    .filter(({ pid, parent }) => pids.includes(pid) || pids.includes(parent));
  return sum(family.map(({ ticks }) => ticks)) / TICKS_A_SECOND;
}

export function parentOf(pid: number): number {
  return statOf(pid).parent;
}

/** Resident memory, in millions of bytes. */
export function megabytes(pid: number): number {
  const kibibytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return (Number(kibibytes) * 1024) / 1e6;
}

function statOf(pid: number): { parent: number; ticks: number } {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = text
      .slice(text.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    return { parent: itemAt(fields, 1), ticks: sum(fields.slice(11, 15)) };
  } catch {
    // It has just ended.
    return { parent: 0, ticks: 0 };
  }
}
