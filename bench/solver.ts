// Times `parlour solve` on files of scored positions, beside any other solver, and checks each value.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { itemAt, sum } from '../src/engine/lists.ts';

const FILES = [
  'Test_L3_R1',
  'Test_L2_R1',
  'Test_L1_R1',
  'Test_L2_R2',
  'Test_L1_R2',
  'Test_L1_R3:50',
];

const program = new Command('npx tsx bench/solver.ts')
  .argument('<folder>', 'holds files whose lines are "<position> <value>"')
  .argument('[peer]', 'a shell command that reads positions and prints the same lines')
  .option('--files <files...>', 'each a name, or name:lines for its first lines', FILES)
  .option('--ours <command>', 'our solver', 'node dist/cli/main.js solve --no-book')
  .parse();
const { files, ours } = program.opts<{ files: string[]; ours: string }>();
const folder = itemAt(program.args, 0);
const peer = program.args[1];

/** The processor time, user and system, that a command takes to give `expected`, start-up included. */
function cpuSeconds(command: string, expected: string[]): number {
  const { stdout, stderr } = spawnSync('sh', ['-c', `${command}\ntimes`], {
    input: expected.map((line) => `${line.replace(/ .*/, '')}\n`).join(''),
    encoding: 'utf8',
  });
  const lines = stdout.trim().split('\n');
  const wrong = expected.find((line, index) => lines[index]?.trim() !== line);
  if (wrong !== undefined) program.error(`"${command}" did not print "${wrong}"\n${stderr}`);
  const times = [...itemAt(lines, lines.length - 1).matchAll(/(\d+)m([\d.]+)s/g)];
  return sum(times.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
}

for (const file of files) {
  const [name = '', limit = Infinity] = file.split(':');
  const text = readFileSync(join(folder, name), 'utf8');
  const lines = text.trim().split(/\s*\n/).slice(0, Number(limit));
  const msEach = (command: string): number => (1000 * cpuSeconds(command, lines)) / lines.length;
  const ourMs = msEach(ours);
  let report = `${name}: ${lines.length} right, ${ourMs.toFixed(2)} ms a position`;
  if (peer !== undefined) {
    const peerMs = msEach(peer);
    report += `, peer ${peerMs.toFixed(2)} ms, ratio ${(ourMs / peerMs).toFixed(2)}`;
  }
  console.log(report);
}
