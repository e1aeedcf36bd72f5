import { setTimeout as sleep } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import pg from 'pg';
import { Type } from 'typebox';
import { Compile } from 'typebox/compile';
import type { Sql } from './driver.ts';
import { makeId, randomText } from './ids.ts';
import { Notice, type Notices } from './notices.ts';

const MOST_PAYLOAD_BYTES = 7999;
const RECONNECT_AFTER_MS = 250;
/** Every listener holds a share of this lock, by which they can be counted. It spells "parl". */
const LISTENING_LOCK = 0x7061726c;

/** Other roles may be allowed to see the text of a query, so the name is not in it. */
const LISTEN = `do $$ begin execute format('listen %I', (select name from notice_channel)); end $$`;

/** A node skips its own, which it has delivered already. `null` stands for notices too big to send. */
interface Payload {
  node: string;
  notices: readonly Notice[] | null;
}

const payloadShape = Compile(
  Type.Object({ node: Type.String(), notices: Type.Union([Type.Array(Notice), Type.Null()]) }),
);

/**
 * Any role that can connect may listen and notify on any channel that it can name, and notices hold
 * secrets and are believed. So the name is a secret, of those who can read Parlour's tables.
 */
export async function findChannel(sql: Sql): Promise<string> {
  await sql
    .insertInto('notice_channel')
    .values({ id: 'servers', name: `parlour_${randomText(32)}` })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await sql.selectFrom('notice_channel').select('name').executeTakeFirstOrThrow()).name;
}

/** Gives `null` for what no node of this release would send. */
function unpack(text: string): Payload | null {
  try {
    const payload: unknown = JSON.parse(text);
    return payloadShape.Check(payload) ? payload : null;
  } catch {
    return null;
  }
}

/** In as many payloads as it takes. */
export function pack(node: string, notices: readonly Notice[]): string[] {
  const payload = payloadIfItFits(node, notices);
  if (payload !== null || notices.length === 1) return [payload ?? packInOne(node, notices)];
  const half = notices.length >> 1;
  return [...pack(node, notices.slice(0, half)), ...pack(node, notices.slice(half))];
}

/** Leaves out what the other nodes can read for themselves, if it does not fit. */
export function packInOne(node: string, notices: readonly Notice[]): string {
  const bare = (notice: Notice): Notice =>
    notice.topic === 'game' ? { ...notice, change: undefined } : notice;
  return (
    payloadIfItFits(node, notices) ??
    payloadIfItFits(node, notices.map(bare)) ??
    JSON.stringify({ node, notices: null } satisfies Payload)
  );
}

function payloadIfItFits(node: string, notices: readonly Notice[]): string | null {
  const payload = JSON.stringify({ node, notices } satisfies Payload);
  return Buffer.byteLength(payload) <= MOST_PAYLOAD_BYTES ? payload : null;
}

/** How many servers and commands have the database open, this one included. */
export async function countListeners(sql: Sql): Promise<number> {
  const { rows } = await raw`
    select pid from pg_locks join pg_database on pg_database.oid = database
    where datname = current_database() and locktype = 'advisory'
      and classid = 0 and objid = ${LISTENING_LOCK}`.execute(sql);
  return rows.length;
}

/** The connection that hears other nodes. When it is lost it comes back, and everyone looks again. */
export class Listener {
  isListening = false;
  /** The sender whose notices are skipped. */
  node = makeId();
  private stopped = false;
  private client: pg.Client | undefined;

  constructor(private readonly config: pg.ClientConfig) {}

  async start(notices: Notices): Promise<void> {
    await this.connect(notices);
    this.isListening = true;
    void this.keepConnected(notices);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.client?.end();
  }

  private async connect(notices: Notices): Promise<void> {
    const client = (this.client = new pg.Client(this.config));
    client.on('error', () => {
      if (client === this.client) this.isListening = false;
    });
    client.on('notification', ({ payload: text = '' }) => {
      const payload = text.startsWith(`{"node":"${this.node}"`) ? null : unpack(text);
      if (!payload) return;
      if (!payload.notices) notices.deliverMissed();
      for (const notice of payload.notices ?? []) notices.deliver(notice);
    });
    await client.connect();
    await client.query(`${LISTEN}; select pg_advisory_lock_shared(${LISTENING_LOCK})`);
  }

  /** Asks again and again, since a connection can die without a word. */
  private async keepConnected(notices: Notices): Promise<void> {
    let lost = false;
    for (;;) {
      await sleep(lost ? RECONNECT_AFTER_MS : 1000, undefined, { ref: false });
      if (this.stopped) return;
      try {
        await (lost ? this.connect(notices) : this.client?.query('select 1'));
        if (lost) notices.deliverMissed();
        lost = false;
      } catch {
        void this.client?.end();
        lost = true;
      }
      this.isListening = !lost;
    }
  }
}
