import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Notice, Notices } from './notices.ts';
import type { Tables } from './schema/index.ts';

export type Sql = Kysely<Tables>;

/** SQL text, with `$1`, `$2` and so on in order, and then its values. */
export type Statement = readonly [text: string, values: readonly unknown[]];

export type Diagnosis =
  // Another writer got there first.
  | 'conflict'
  // The transaction gave way to another, and is worth trying again as it is.
  | 'deadlock'
  // Another process is writing, and the transaction is worth trying again in a moment.
  | 'locked'
  // The database cannot serve just now.
  | 'outage'
  | null;

/** The little that differs from one database to another. All other SQL is written once. */
export interface Driver {
  sql: Sql;
  /** With no time limits, for migrating and copying. */
  patientSql: Sql;
  /** Whether other servers write here too, so that a cached game may be behind at any moment. */
  shared: boolean;
  /** Defines a primary key that counts upwards and never repeats. */
  serial: ['integer' | 'bigserial', (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder];
  /** Runs the statements in order. A driver that need not wait returns no promise. */
  run(transaction: Sql, statements: readonly Statement[]): Promise<void> | undefined;
  /** Holds back other transactions that ask for the same name, until this one ends. */
  lock(transaction: Sql, name: string): Promise<void>;
  /** Sends notices to other processes if the transaction commits. */
  broadcast(transaction: Sql, notices: readonly Notice[]): Promise<void>;
  /** Called once the format is known to be ours. Delivers what other processes broadcast. */
  start(notices: Notices): Promise<void>;
  /** Whether the notices of other processes are arriving, so that what they keep fresh can be trusted. */
  isListening(): boolean;
  diagnose(error: unknown): Diagnosis;
  close(): Promise<void>;
}
