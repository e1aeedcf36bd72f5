import type { Sql } from '../driver.ts';
import { partOf, required } from '../schema/columns.ts';

export async function createRankingTables(sql: Sql): Promise<void> {
  const statements = [
    sql.schema
      .createTable('records')
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('kind', 'text', required)
      .addColumn('outcome', 'text', required)
      .addColumn('games', 'integer', required)
      .addPrimaryKeyConstraint('records_key', ['user_id', 'kind', 'outcome']),

    sql.schema
      .createTable('scores')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('kind', 'text', required)
      .addColumn('turns', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('community', 'boolean', required)
      .addPrimaryKeyConstraint('scores_key', ['game_id']),
    sql.schema
      .createIndex('scores_by_user')
      .on('scores')
      .columns(['user_id', 'kind', 'turns', 'at']),
    sql.schema
      .createIndex('scores_of_community')
      .on('scores')
      .columns(['community', 'kind', 'turns', 'at']),

    sql.schema
      .createTable('ratings')
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('kind', 'text', required)
      .addColumn('rating', 'double precision', required)
      .addColumn('deviation', 'double precision', required)
      .addColumn('volatility', 'double precision', required)
      .addColumn('games', 'integer', required)
      .addPrimaryKeyConstraint('ratings_key', ['user_id', 'kind']),
    sql.schema.createIndex('ratings_by_rank').on('ratings').columns(['kind', 'rating']),

    sql.schema
      .createTable('rating_points')
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('kind', 'text', required)
      .addColumn('games', 'integer', required)
      .addColumn('rating', 'double precision', required)
      .addColumn('at', 'bigint', required)
      .addColumn('game_id', 'text', required)
      .addPrimaryKeyConstraint('rating_points_key', ['user_id', 'kind', 'games']),
  ];
  for (const statement of statements) await statement.execute();
}
