import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function run(name: string, flags: string[]) {
  // A benchmark that stores games refuses to load if the temporary folder is in memory.
  const env = { ...process.env, TMPDIR: process.cwd(), TSX_DISABLE_CACHE: '1' };
  const args = ['--import', 'tsx', `bench/${name}.ts`, ...flags];
  return spawnSync(process.execPath, args, { env, encoding: 'utf8' });
}

test.each([
  ['gunner', '--games', '19', 'from 20 up'],
  ['treasure-hunt', '--games', '0', 'from 1 up'],
  ['tournament', '--bots', '101', 'from 2 to 100'],
])('bench/%s.ts explains %s, and refuses %s', (name, flag, count, bounds) => {
  expect(run(name, ['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining(flag) });
  expect(run(name, [flag, count])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(bounds),
  });
});
