import {
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import { Queues } from './queues.ts';

const CONNECTION = 'the only one';

/** Kysely's driver wakes every waiting query each time that one ends, so a burst of n costs n². */
class QueuingDriver extends SqliteDriver {
  private readonly queues = new Queues();

  override async acquireConnection(): Promise<DatabaseConnection> {
    await this.queues.join(CONNECTION);
    return super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    await super.releaseConnection();
    this.queues.leave(CONNECTION);
  }
}

export function sqliteDialect(database: SqliteDatabase): Dialect {
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new QueuingDriver({ database });
  return dialect;
}
