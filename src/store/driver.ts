import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Notice, Notices } from './notices.ts';
import type { Tables } from './schema/index.ts';

export type Sql = Kysely<Tables>;

/** A row of `changes`, and the columns of its game's row that any turn sets. JSON is text. */
export interface AppendRow {
  serial: number;
  revision: number;
  at: number;
  events: string;
  seat: number | null;
  key: string | null;
  action: string | null;
  before: number | null;
  after: number | null;
  awaiting: number;
  absent: number;
  programs: number;
  turns: number;
  awaited_since: string | null;
  clock: string | null;
  deadline: number | null;
}

/** A game's next change. A group has at most one for each game. */
export interface Append {
  row: AppendRow;
  notices: Notice[];
  /** Called once it is on disk, before anyone hears of it. */
  whenCommitted(): void;
}

/** The stored game has moved on, or is gone, since the step that throws this read it. */
export class StaleGame extends Error {}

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
  /** Stores each change that follows its game's stored revision. Returns the others. */
  append(transaction: Sql, appends: readonly Append[]): Promise<Set<Append>>;
  /** The same as a commit of its own, which broadcasts the notices of the changes that it stores. */
  commitAppends(appends: readonly Append[], onSend: () => void): Promise<Set<Append>>;
  /** Holds back other transactions that ask for any of the names, until this one ends. */
  lock(transaction: Sql, ...names: string[]): Promise<void>;
  /** Sends notices to other processes if the transaction commits. */
  broadcast(transaction: Sql, notices: readonly Notice[]): Promise<void>;
  /** Whatever has been broadcast and is yet to arrive will be delivered here too, as another's. */
  disownBroadcasts(): void;
  /** Called once the format is known to be ours. Delivers what other processes broadcast. */
  start(notices: Notices): Promise<void>;
  /** Whether the notices of other processes are arriving, so that what they keep fresh can be trusted. */
  isListening(): boolean;
  diagnose(error: unknown): Diagnosis;
  close(): Promise<void>;
}
