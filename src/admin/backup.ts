import { open, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { Piscina } from 'piscina';
import type { Kinds } from '../play/kinds.ts';
import { refused } from '../protocol/problem.ts';
import { sqliteFileOf } from '../store/admin.ts';
import type { Database } from '../store/database.ts';
import { Queues } from '../store/queues.ts';
import type { RedactedCopy } from '../store/redacted-copy.ts';
import type { User } from '../store/users.ts';
import type { AdminLog } from './log.ts';

/** A copy of the SQLite database that holds nothing which an admin's role must not show. */
export class Backups {
  private readonly queues = new Queues();

  constructor(
    private readonly services: { database: Database; kinds: Kinds },
    private readonly log: AdminLog,
  ) {}

  get isPossible(): boolean {
    return !this.services.database.driver.shared;
  }

  async download(by: User): Promise<{ bytes: number; stream: Readable }> {
    const { database, kinds } = this.services;
    if (!this.isPossible) {
      throw refused(
        'not-sqlite',
        'This server keeps its data in PostgreSQL. Back it up with pg_dump.',
      );
    }
    const file = await sqliteFileOf(database.sql);
    const destination = `${file}.download`;
    const openKinds = kinds.all.filter(({ rules }) => !rules.audience).map(({ id }) => id);
    return this.queues.run(destination, async () => {
      try {
        await copyInThread({ file, destination, openKinds, readerId: by.id });
        await this.log.write({ by, act: 'download-backup', subject: 'the database' });
        const copy = await open(destination);
        return { bytes: (await copy.stat()).size, stream: copy.createReadStream() };
      } finally {
        // What is open can still be read.
        await rm(destination, { force: true });
      }
    });
  }
}

async function copyInThread(task: RedactedCopy): Promise<void> {
  const filename = new URL('../../dist/store/redacted-copy.js', import.meta.url).href;
  const thread = new Piscina({ filename, name: 'writeRedactedCopy', minThreads: 0, maxThreads: 1 });
  await thread.run(task).finally(() => thread.destroy());
}
