// Usage: npx tsx bench/kills.ts [URL of an empty PostgreSQL database]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killUnderLoad } from './support/kills.ts';

const [databaseUrl] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'parlour-kills-'));
const flags = databaseUrl ? ['--database-url', databaseUrl] : ['--data', folder];
const outcome = await killUnderLoad(flags, 100).finally(() => rmSync(folder, { recursive: true }));
console.log('After 100 kills:', outcome);
process.exitCode = outcome.wrong.length === 0 ? 0 : 1;
