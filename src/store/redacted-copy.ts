import { sql as raw } from 'kysely';
import { studentsOf } from './classes.ts';
import type { Sql } from './driver.ts';
import { sqliteDriver } from './sqlite.ts';
import { snapshot } from './sqlite-file.ts';

export interface RedactedCopy {
  file: string;
  destination: string;
  /** The kinds that have no secrets. */
  openKinds: string[];
  /** The admin who will have the copy. */
  readerId: string;
}

/** Copies a SQLite database, less what its reader may not know. It blocks, so give it a thread. */
export async function writeRedactedCopy(task: RedactedCopy): Promise<void> {
  snapshot(task.file, task.destination);
  const driver = sqliteDriver(task.destination);
  try {
    await driver.sql.transaction().execute(async (sql) => {
      await dropSecretGames(sql, task.openKinds);
      await dropStudentsDetails(sql, task.readerId);
      await dropOthersProjects(sql, task.readerId);
      for (const table of ['join_codes', 'code_addresses', 'slips', 'form_posts'] as const) {
        await sql.deleteFrom(table).execute();
      }
    });
    // Until then the deleted rows are still in the file's free space.
    await raw`vacuum`.execute(driver.sql);
  } finally {
    await driver.close();
  }
}

/** A tournament counts such a game as aborted, and an attempt deals it again. */
async function dropSecretGames(sql: Sql, openKinds: string[]): Promise<void> {
  const games = sql
    .selectFrom('games')
    .select('id')
    .where('reason', 'is', null)
    .where('kind', 'not in', openKinds);
  await sql
    .updateTable('pairings')
    .set({ game_id: null, ending: 'aborted' })
    .where('game_id', 'in', games)
    .execute();
  await sql.updateTable('tournaments').set({ due: true }).where('active', '=', true).execute();
  await sql.updateTable('attempts').set({ game_id: null }).where('game_id', 'in', games).execute();
  await sql.deleteFrom('games').where('id', 'in', games).execute();
}

async function dropStudentsDetails(sql: Sql, readerId: string): Promise<void> {
  const taught = sql
    .selectFrom('class_teachers')
    .select('class_id')
    .where('user_id', '=', readerId);
  await sql
    .updateTable('students')
    .set({ real_name: null, list_cells: '[]' })
    .where('class_id', 'not in', taught)
    .execute();
  await sql.deleteFrom('imported_users').execute();
  await sql.deleteFrom('failure_reports').execute();
}

async function dropOthersProjects(sql: Sql, readerId: string): Promise<void> {
  await sql
    .deleteFrom('projects')
    .where('user_id', '!=', readerId)
    .where('user_id', 'not in', studentsOf(sql, readerId))
    .execute();
}
