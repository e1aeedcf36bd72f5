import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const command = [fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url)), 'solve'];

function solve(input, ...options) {
  return spawnSync(process.execPath, [...command, ...options], { input, encoding: 'utf8' });
}

describe.each(['1', '2'])('with --threads %s', (threads) => {
  test('prints values in order, whatever surrounds the positions', () => {
    const input = '\uFEFF141362511 slow first\r\n\r\n  717171\t18\r\n \n44335';
    expect(solve(input, '--no-book', '--threads', threads)).toMatchObject({
      stdout: '141362511 3\n717171 18\n44335 -18\n',
      stderr: '',
      status: 0,
    });
  });

  test('names each bad line, solves the rest and fails', () => {
    const input = [
      '408',
      '',
      '1111111',
      '717171',
      '7171717',
      '71717172',
      '141362511761536612474533645522223654437777',
      '4',
    ];
    const { stdout, stderr, status } = solve(input.join('\n'), '--threads', threads);
    expect(stdout).toBe('717171 18\n4 -1\n');
    expect(stderr.trim().split('\n')).toEqual([
      'Line 1: "0" is not a column from 1 to 7',
      'Line 3: column 1 is full',
      'Line 5: the game was won at move 7',
      'Line 6: the game was won at move 7',
      'Line 7: the board is full',
    ]);
    expect(status).toBe(1);
  });

  test('answers a line before the next comes, and ends quietly when nobody reads', async () => {
    const child = spawn(process.execPath, [...command, '--threads', threads]);
    child.stdin.write('717171\n');
    expect(String(await once(child.stdout, 'data'))).toBe('717171 18\n');
    child.stdout.destroy();
    child.stdin.write('717171\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

test.each(['0', '1.5', 'many', '65'])('--threads %s is refused', (threads) => {
  const { stderr, status } = solve('', '--threads', threads);
  expect(stderr).toContain('Give a whole number from 1 to 64');
  expect(status).toBe(1);
});
