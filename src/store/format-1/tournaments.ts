import type { Driver, Sql } from '../driver.ts';
import { partOf, required, unique } from '../schema/columns.ts';

export async function createTournamentTables(sql: Sql, driver: Driver): Promise<void> {
  const statements = [
    sql.schema
      .createTable('tournaments')
      .addColumn('serial', ...driver.serial)
      .addColumn('id', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('organiser_id', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('options', 'json', required)
      .addColumn('clock', 'json', required)
      .addColumn('format', 'text', required)
      .addColumn('games_per_pair', 'integer')
      .addColumn('rounds', 'integer')
      .addColumn('round', 'integer', required)
      .addColumn('status', 'text', required)
      .addColumn('active', 'boolean', required)
      .addColumn('last_pairing', 'integer', required)
      .addColumn('revision', 'integer', required)
      .addColumn('created_at', 'bigint', required),
    sql.schema.createIndex('tournaments_active').on('tournaments').column('active'),
    sql.schema
      .createIndex('tournaments_by_organiser')
      .on('tournaments')
      .columns(['organiser_id', 'status']),

    sql.schema
      .createTable('entrants')
      .addColumn('tournament_id', 'text', partOf('tournaments'))
      .addColumn('user_id', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('withdrawn', 'boolean', required)
      .addColumn('card', 'json', required)
      .addPrimaryKeyConstraint('entrants_key', ['tournament_id', 'user_id']),

    sql.schema
      .createTable('pairings')
      .addColumn('tournament_id', 'text', partOf('tournaments'))
      .addColumn('number', 'integer', required)
      .addColumn('round', 'integer')
      .addColumn('first', 'integer', required)
      .addColumn('second', 'integer')
      .addColumn('game_id', 'text')
      .addColumn('ending', 'text')
      .addColumn('first_points', 'double precision', required)
      .addColumn('second_points', 'double precision', required)
      .addPrimaryKeyConstraint('pairings_key', ['tournament_id', 'number']),
    sql.schema
      .createIndex('pairings_by_entrants')
      .on('pairings')
      .columns(['tournament_id', 'first', 'second']),
    sql.schema
      .createIndex('pairings_unscored')
      .on('pairings')
      .columns(['tournament_id', 'ending'])
      .where('ending', 'is', null),
  ];
  for (const statement of statements) await statement.execute();
}
