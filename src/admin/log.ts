import type { Act, LogFilter, LogPage } from '../protocol/admin.ts';
import { insertLogEntry, logEntries } from '../store/admin.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { User } from '../store/users.ts';

/** An admin, or `null` for a command on the server. */
export type Actor = User | null;

export interface Deed {
  by: Actor;
  act: Act;
  subject: string;
  detail?: string;
}

/** What admins have done, for all of them to read. */
export class AdminLog {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  /** In the transaction that does the deed, so that neither is stored without the other. */
  add({ sql }: Transaction, { by, ...deed }: Deed): Promise<void> {
    return insertLogEntry(sql, { ...deed, admin: by?.username ?? null, at: this.now() });
  }

  /** For a deed that takes several transactions. */
  write(deed: Deed): Promise<void> {
    return this.database.write((transaction) => this.add(transaction, deed));
  }

  async page({ before, limit = 50 }: LogFilter): Promise<LogPage> {
    const rows = await logEntries(this.database.sql, limit + 1, before);
    const shown = rows.slice(0, limit);
    return {
      entries: shown.map(({ serial, at, ...entry }) => ({
        at: new Date(at).toISOString(),
        ...entry,
      })),
      next: rows.length > limit ? (shown.at(-1)?.serial ?? null) : null,
    };
  }
}
