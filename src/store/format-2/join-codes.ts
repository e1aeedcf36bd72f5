import type { Sql } from '../driver.ts';
import { key, partOf, required } from '../schema/columns.ts';

export async function addJoinCodes(sql: Sql): Promise<void> {
  await sql.schema
    .createTable('join_codes')
    .addColumn('code', 'text', key)
    .addColumn('key', 'text', required)
    .addColumn('sort', 'text', required)
    .addColumn('target_id', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .addUniqueConstraint('join_codes_by_target', ['sort', 'target_id'])
    .execute();
  await sql.schema
    .createTable('code_addresses')
    .addColumn('code', 'text', partOf('join_codes', 'code'))
    .addColumn('address_hash', 'text', required)
    .addPrimaryKeyConstraint('code_addresses_key', ['code', 'address_hash'])
    .execute();
}
