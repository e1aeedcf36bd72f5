import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';

/** In format 1, a game's kind said how many seats it had, and there was one kind for one. */
export async function addOutcomes(sql: Sql): Promise<void> {
  await sql.schema
    .alterTable('games')
    .addColumn('outcomes', 'json', (column) => column.notNull().defaultTo('[null,null]'))
    .execute();
  const alone = raw<boolean>`kind = 'treasure-hunt'`;
  const decided = raw<boolean>`reason <> 'aborted'`;
  const steps = [
    ['[null]', alone],
    ['["won"]', raw<boolean>`${alone} and ${decided} and winner = 0`],
    ['["lost"]', raw<boolean>`${alone} and ${decided} and winner is null`],
    ['["won","lost"]', raw<boolean>`not ${alone} and ${decided} and winner = 0`],
    ['["lost","won"]', raw<boolean>`not ${alone} and ${decided} and winner = 1`],
    ['["lost","lost"]', raw<boolean>`not ${alone} and ${decided} and winner is null`],
    ['["drawn","drawn"]', raw<boolean>`not ${alone} and reason = 'play' and winner is null`],
  ] as const;
  for (const [outcomes, where] of steps) {
    await sql.updateTable('games').set({ outcomes }).where(where).execute();
  }
}
