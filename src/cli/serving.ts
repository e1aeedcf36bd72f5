import { readFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { createSecureContext } from 'node:tls';
import { netsblox } from '../adapters/netsblox/index.ts';
import { realTime } from '../play/time.ts';
import { Uptime } from '../play/uptime.ts';
import { listensEverywhere, networkAddresses } from '../server/addresses.ts';
import { buildApp, type Settings } from '../server/app.ts';
import { HttpRequest } from '../server/http.ts';
import { loggerAt } from '../server/log.ts';
import { claimPath } from '../server/pages/first-admin.tsx';
import { type Adapter, makeParlour } from '../server/parlour.ts';
import { claim } from '../store/sqlite-file.ts';
import { isLocalLink } from '../web/local-link-note.tsx';
import { builtInAdapters } from './built-in.ts';
import { type DatabaseOptions, describePlace, openDatabase, sqliteFile } from './database.ts';
import { hostedKinds } from './hosted-kinds.ts';
import type { KindOptions } from './kind-options.ts';
import { listen } from './listen.ts';
import { attempt } from './mistakes.ts';

const LONGEST_SHUTDOWN_MS = 4500;

export interface ServeOptions extends DatabaseOptions, KindOptions {
  port: number;
  host: string;
  signup: 'open' | 'closed';
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: true;
  metrics?: true;
  logLevel: string;
  rateLimit: boolean;
  netsbloxCloud?: string;
  netsbloxId?: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const settings = await settingsFrom(options);
  // An added kind may have the id of a hidden one, but not its rules.
  const adapters = [...builtInAdapters, ...netsbloxAdapters(options)].filter(
    ({ kind }) => !kind || !options.hideKind?.includes(kind),
  );
  const kinds = await hostedKinds(options);
  // Before opening, which would migrate the database under the server that has it.
  const claimed = options.databaseUrl ? undefined : await claimFolder(options);
  const database = await openDatabase(options);
  const parlour = makeParlour(database, await Uptime.start(database, realTime), {
    ...options,
    kinds,
    adapters,
  });
  const app = await buildApp(parlour, settings);
  const adminKey = await parlour.admin.firstAdmin.issueKey();
  const address = await listen(app, options);

  const stop = async (): Promise<void> => {
    // Whatever was acknowledged is on disk, so not even a stuck database is a reason to stay.
    setTimeout(() => process.exit(1), LONGEST_SHUTDOWN_MS);
    await app.close();
    await database.close();
    claimed?.close();
    process.exit(0);
  };
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));
  greet(options, address, adminKey);
}

async function claimFolder(options: ServeOptions): Promise<{ close(): unknown }> {
  const place = describePlace(options);
  const claimed = await attempt(`use the data in ${place}`, () => claim(sqliteFile(options)));
  if (claimed) return claimed;
  throw new Error(
    `Another server is using ${place}. Stop it, choose another --data folder, or share a PostgreSQL database.`,
  );
}

function greet(options: ServeOptions, { protocol, port }: URL, adminKey: string | null): void {
  const at = (host: string): string =>
    `${protocol}//${isIPv6(host) ? `[${host}]` : host}${port && `:${port}`}`;
  const everywhere = listensEverywhere(options.host);
  const onNetwork = everywhere ? networkAddresses() : [];
  const home = at(everywhere ? 'localhost' : options.host);
  const lines = [
    `Parlour is running at ${home}`,
    ...onNetwork.map((address) => `Friends on your network can open ${at(address)}`),
    `Data is kept in ${describePlace(options)}`,
  ];
  if (isLocalLink(`${home}/`) && !everywhere && !options.trustProxy) {
    lines.push('Only this computer can reach it. To let others in: npm start -- --host 0.0.0.0');
  }
  if (adminKey)
    lines.push(`There is no admin yet. To become one, open ${home}${claimPath(adminKey)}`);
  console.log(lines.join('\n'));
}

async function settingsFrom(options: ServeOptions): Promise<Settings> {
  const fastify = {
    logger: loggerAt(options.logLevel),
    // Only the nearest hop: anything further left in the header is the client's own claim.
    trustProxy: options.trustProxy && ((_address: string, hop: number): boolean => hop === 0),
    https: await certificate(options),
  };
  return { fastify, metrics: options.metrics };
}

async function certificate({ tlsCert, tlsKey }: ServeOptions): Promise<object | undefined> {
  if (!tlsCert && !tlsKey) return undefined;
  if (!tlsCert || !tlsKey) throw new Error('HTTPS needs both --tls-cert and --tls-key');
  const read = (file: string): Promise<Buffer> => attempt(`read ${file}`, () => readFileSync(file));
  const pair = { cert: await read(tlsCert), key: await read(tlsKey) };
  return attempt(`use ${tlsCert} and ${tlsKey} as a PEM certificate and its key`, () => {
    createSecureContext(pair);
    return { ...pair, IncomingMessage: HttpRequest };
  });
}

function netsbloxAdapters(options: ServeOptions): Adapter[] {
  const { netsbloxCloud: cloud, netsbloxId: id } = options;
  const secret = process.env.NETSBLOX_SECRET;
  if (!cloud && !id) return [];
  if (!cloud || !id || !secret) {
    throw new Error('NetsBlox needs all of --netsblox-cloud, --netsblox-id and NETSBLOX_SECRET');
  }
  if (!/^https?:\/\//.test(cloud) || !URL.canParse(cloud)) {
    throw new Error('--netsblox-cloud must be a URL that begins http:// or https://');
  }
  const adapter = netsblox({ cloud, id, secret });
  if (adapter.kind && options.hideKind?.includes(adapter.kind)) {
    throw new Error(`NetsBlox needs ${adapter.kind}, which --hide-kind hides`);
  }
  return [adapter];
}
