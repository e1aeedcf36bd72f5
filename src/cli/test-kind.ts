import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundleForNode, quoted, usingBundler } from '../loader/bundle.ts';
import { blaming } from '../loader/cause.ts';
import { runScript } from '../loader/run-script.ts';

/** Node runs tests as they are declared, reports on them, and sets the exit status. */
export function runTestsIn(folder: string): Promise<void> {
  return blaming(`Cannot run the tests in ${folder}`, async () => {
    const files = testFilesIn(resolve(folder));
    if (files.length === 0) throw new Error('there is no file named *.test.ts');
    const entry = files.map((file) => `import ${quoted(file)};`).join('\n');
    await runScript((await usingBundler(() => bundleForNode(entry))).script);
  });
}

function testFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^(\.|node_modules$)/.test(entry.name)) return [];
    if (entry.isDirectory()) return testFilesIn(path);
    return /\.test\.[jt]sx?$/.test(entry.name) ? [path] : [];
  });
}
