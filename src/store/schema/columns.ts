import type { ColumnDefinitionBuilder, ColumnType } from 'kysely';

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

/** Written as text and read back parsed. */
export type Json<T> = ColumnType<T, string, string>;

export const required: Modifier = (column) => column.notNull();
export const key: Modifier = (column) => column.notNull().primaryKey();
export const unique: Modifier = (column) => column.notNull().unique();

/** The row is deleted with the one that it names. */
export function partOf(table: string, by = 'id'): Modifier {
  return (column) => column.notNull().references(`${table}.${by}`).onDelete('cascade');
}
