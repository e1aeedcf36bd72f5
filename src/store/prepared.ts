// For the statements that run most often, which Kysely takes longer to build than SQLite to run.
import { isDeepStrictEqual } from 'node:util';
import { type Compilable, type CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import type { Sql } from './driver.ts';

/** It writes `$1` for a value, which both drivers take. */
const builder: Sql = new Kysely({
  dialect: new PostgresDialect({ pool: () => Promise.reject(new Error('This only builds')) }),
});

/** A query that is built only once. It must use each of its values once, in order, and no other. */
export function prepared<Values extends unknown[], Row>(
  build: (sql: Sql, ...values: Values) => Compilable<Row>,
): (sql: Sql, ...values: Values) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;
  const compile = (values: Values): CompiledQuery<Row> => {
    const compiled = build(builder, ...values).compile();
    if (isDeepStrictEqual(compiled.parameters, values)) return { ...compiled, parameters: [] };
    throw new Error(`These are not the values of ${compiled.sql}`);
  };
  return async (sql, ...values) => {
    query ??= compile(values);
    return (await sql.executeQuery<Row>({ ...query, parameters: values })).rows;
  };
}
