import { sql as raw } from 'kysely';
import type { Driver, Sql } from '../driver.ts';
import { key, partOf, required, unique } from '../schema/columns.ts';

export async function createGameTables(sql: Sql, driver: Driver): Promise<void> {
  const statements = [
    sql.schema
      .createTable('games')
      .addColumn('serial', ...driver.serial)
      .addColumn('id', 'text', unique)
      .addColumn('kind', 'text', required)
      .addColumn('options', 'json', required)
      .addColumn('rated', 'boolean', required)
      .addColumn('public', 'boolean', required)
      .addColumn('listed', 'boolean', required)
      .addColumn('creator_id', 'text')
      .addColumn('tournament_id', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('revision', 'integer', required)
      .addColumn('status', 'text', required)
      .addColumn('awaiting', 'integer', required)
      .addColumn('turns', 'integer', required)
      .addColumn('winner', 'integer')
      .addColumn('reason', 'text')
      .addColumn('clock', 'json')
      .addColumn('deadline', 'bigint')
      .addColumn('rematch_offers', 'integer', required)
      .addColumn('next_game_id', 'text'),
    sql.schema.createIndex('games_by_kind').on('games').columns(['listed', 'kind', 'serial']),
    sql.schema.createIndex('games_by_status').on('games').columns(['listed', 'status', 'serial']),
    sql.schema
      .createIndex('games_by_kind_and_status')
      .on('games')
      .columns(['listed', 'kind', 'status', 'serial']),
    sql.schema.createIndex('games_listed').on('games').columns(['listed', 'serial']),
    sql.schema
      .createIndex('games_unfinished_by_creator')
      .on('games')
      .column('creator_id')
      .where(raw.ref('reason'), 'is', null),
    sql.schema
      .createIndex('games_by_deadline')
      .on('games')
      .column('deadline')
      .where('deadline', 'is not', null),

    sql.schema
      .createTable('seats')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('seat', 'integer', required)
      .addColumn('player_id', 'text', required)
      .addColumn('alias', 'text')
      .addColumn('game_serial', 'bigint', required)
      .addColumn('kind', 'text', required)
      .addColumn('ended', 'boolean', required)
      .addPrimaryKeyConstraint('seats_key', ['game_id', 'seat']),
    sql.schema.createIndex('seats_by_player').on('seats').columns(['player_id', 'game_serial']),
    sql.schema
      .createIndex('seats_unfinished')
      .on('seats')
      .columns(['player_id', 'game_serial'])
      .where(raw<boolean>`not ended`),
    sql.schema
      .createIndex('seats_by_kind')
      .on('seats')
      .columns(['player_id', 'kind', 'game_serial']),

    sql.schema
      .createTable('changes')
      .addColumn('game_serial', 'bigint', partOf('games', 'serial'))
      .addColumn('revision', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('events', 'json', required)
      .addPrimaryKeyConstraint('changes_key', ['game_serial', 'revision']),

    sql.schema
      .createTable('idempotency_keys')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('seat', 'integer', required)
      .addColumn('key', 'text', required)
      .addColumn('action', 'json', required)
      .addColumn('before', 'integer', required)
      .addColumn('after', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('idempotency_keys_key', ['game_id', 'seat', 'key']),
    sql.schema.createIndex('idempotency_keys_by_age').on('idempotency_keys').column('at'),

    sql.schema
      .createTable('reviews')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('turn', 'integer', required)
      .addColumn('verdict', 'json', required)
      .addPrimaryKeyConstraint('reviews_key', ['game_id', 'turn']),

    sql.schema
      .createTable('shortcuts')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('later_game_id', 'text', required)
      .addPrimaryKeyConstraint('shortcuts_key', ['game_id']),

    sql.schema
      .createTable('seeks')
      .addColumn('user_id', 'text', partOf('users'))
      .addColumn('kind', 'text', required)
      .addColumn('terms', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('game_id', 'text')
      .addPrimaryKeyConstraint('seeks_key', ['user_id', 'kind']),

    sql.schema
      .createTable('uptime')
      .addColumn('id', 'text', key)
      .addColumn('last_beat', 'bigint', required)
      .addColumn('downtime', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
