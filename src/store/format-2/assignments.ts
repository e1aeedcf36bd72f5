import { sql as raw } from 'kysely';
import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function addAssignments(sql: Sql): Promise<void> {
  const statements = [
    sql.schema
      .createTable('assignments')
      .addColumn('id', 'text', key)
      .addColumn('class_id', 'text', partOf('classes'))
      .addColumn('name', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('options', 'json', required)
      .addColumn('seats', 'integer', required)
      .addColumn('levels', 'json', required)
      .addColumn('games_per_seat', 'integer', required)
      .addColumn('clock', 'json', required)
      .addColumn('deadline', 'bigint', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    sql.schema.createIndex('assignments_by_class').on('assignments').column('class_id'),

    sql.schema
      .createTable('attempts')
      .addColumn('id', 'text', key)
      .addColumn('assignment_id', 'text', partOf('assignments'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('number', 'integer', required)
      .addColumn('extra', 'boolean', required)
      .addColumn('submitted_at', 'bigint', required)
      .addColumn('active', 'boolean', required)
      .addColumn('cut_short', 'text')
      .addColumn('game_id', 'text')
      .addColumn('waiting_since', 'bigint')
      .addColumn('outcomes', 'json', required)
      .addColumn('half_points', 'integer', required)
      .addUniqueConstraint('attempts_in_order', ['assignment_id', 'user_id', 'number']),
    sql.schema.createIndex('attempts_by_user').on('attempts').column('user_id'),
    sql.schema
      .createIndex('attempts_active')
      .unique()
      .on('attempts')
      .column('user_id')
      .where(raw<boolean>`active`),

    sql.schema
      .createTable('extra_attempts')
      .addColumn('assignment_id', 'text', partOf('assignments'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('count', 'integer', required)
      .addPrimaryKeyConstraint('extra_attempts_key', ['assignment_id', 'user_id']),

    sql.schema.alterTable('games').addColumn('attempt_id', 'text'),
    sql.schema
      .createIndex('games_by_attempt')
      .on('games')
      .column('attempt_id')
      .where('attempt_id', 'is not', null),
  ];
  for (const statement of statements) await statement.execute();
}
