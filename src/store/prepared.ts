import type { Compilable, CompiledQuery } from 'kysely';
import type { Sql } from './driver.ts';

/**
 * A query of one value, built only once. It is for those that run on every request, where building
 * costs more than running.
 */
export function prepared<Row>(
  build: (sql: Sql, value: string) => Compilable<Row>,
): (sql: Sql, value: string) => Promise<Row[]> {
  const compiled = new WeakMap<Sql, CompiledQuery<Row>>();
  return async (sql, value) => {
    const query = compiled.get(sql) ?? build(sql, '').compile();
    compiled.set(sql, query);
    return (await sql.executeQuery<Row>({ ...query, parameters: [value] })).rows;
  };
}
