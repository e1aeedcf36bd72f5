import { emptyDatabase } from './database.ts';
import { query } from './postgres.js';
import { serveParlour } from './process.ts';
import { reconnect, signUp } from './users.ts';

/** Two server processes on one PostgreSQL database. `ada[n]` and `bob[n]` call node n. */
export async function startNodes() {
  const database = await emptyDatabase();
  const flags = [...database.flags, '--no-rate-limit'];
  const nodes = await Promise.all([serveParlour(flags), serveParlour(flags)]);
  const everywhere = async (username: string) => {
    const user = await signUp(nodes[0].url, username);
    return nodes.map(({ url }) => reconnect(user, url));
  };
  return { database, nodes, ada: await everywhere('ada'), bob: await everywhere('bob') };
}

/** Ends every node's LISTEN connection. Returns how many there were. */
export async function dropListeners(databaseUrl: string) {
  const dropped = await query(
    databaseUrl,
    `select pg_terminate_backend(pid) from pg_locks join pg_database on pg_database.oid = database
     where datname = current_database() and locktype = 'advisory' and mode = 'ShareLock'`,
  );
  return dropped.length;
}
