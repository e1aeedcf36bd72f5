// Kills the server under load, again and again, and checks that every acknowledged move is stored once.
import { Command } from 'commander';
import { countOption } from './support/flags.ts';
import { killUnderLoad } from './support/kills.ts';
import { conclude } from './support/report.ts';
import { scratchPostgres, scratchSqlite } from './support/scratch.ts';

const { kills, postgres } = new Command('npx tsx bench/kills.ts')
  .addOption(countOption('--kills <n>', 'how many times', 100))
  .option('--postgres', 'use a throwaway PostgreSQL server')
  .parse()
  .opts<{ kills: number; postgres?: true }>();

const database = postgres ? await scratchPostgres() : scratchSqlite();
const outcome = await killUnderLoad(database.flags, kills);
console.log(`After ${kills} kills:`, outcome);
conclude([{ name: 'Games stored wrongly', value: outcome.wrong.length, atMost: 0 }]);
