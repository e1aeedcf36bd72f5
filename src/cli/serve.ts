import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { NetsBloxSettings } from '../server/netsblox/index.ts';
import { type DatabaseOptions, openDatabase, withDatabaseOptions } from './database.ts';

interface ServeOptions extends DatabaseOptions {
  port: number;
  host: string;
  signup: 'open' | 'closed';
  logLevel: string;
  rateLimit: boolean;
  netsbloxCloud?: string;
  netsbloxId?: string;
}

export const serveCommand = withDatabaseOptions(new Command('serve'))
  .description('serve the games')
  .addOption(new Option('--port <number>').env('PORT').default(4567).argParser(parsePort))
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets others in', 'localhost')
  .addOption(new Option('--signup <mode>').choices(['open', 'closed']).default('open'))
  .addOption(
    new Option('--log-level <level>')
      .choices(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'])
      .default('warn'),
  )
  .option('--no-rate-limit', 'do not limit how fast anyone may ask')
  .option('--netsblox-cloud <url>', 'be a services host for this NetsBlox cloud')
  .option('--netsblox-id <id>', 'the id that the cloud knows; the secret is in NETSBLOX_SECRET')
  .action(serve);

async function serve(options: ServeOptions): Promise<void> {
  const { Uptime } = await import('../play/uptime.ts');
  const { buildApp } = await import('../server/app.ts');
  const { makeParlour } = await import('../server/parlour.ts');

  const netsblox = netsbloxSettings(options);
  const database = await openDatabase(options);
  const parlour = makeParlour(database, await Uptime.start(database, Date.now), options);
  const app = await buildApp(parlour, {
    fastify: { logger: { level: options.logLevel } },
    netsblox,
  });
  const port = new URL(await app.listen({ port: options.port, host: options.host })).port || 80;

  const everywhere = ['0.0.0.0', '::'].includes(options.host);
  console.log(`Parlour is running at http://${everywhere ? 'localhost' : options.host}:${port}`);
  for (const address of everywhere ? lanAddresses() : []) {
    console.log(`Friends on your network can open http://${address}:${port}`);
  }
  console.log(`Data is kept in ${resolve(options.data)}`);

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void app.close().then(() => database.close()));
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function netsbloxSettings(options: ServeOptions): NetsBloxSettings | undefined {
  const { netsbloxCloud: cloud, netsbloxId: id } = options;
  const secret = process.env.NETSBLOX_SECRET;
  if (!cloud && !id) return undefined;
  if (!cloud || !id || !secret) {
    throw new Error('NetsBlox needs all of --netsblox-cloud, --netsblox-id and NETSBLOX_SECRET');
  }
  if (!/^https?:\/\//.test(cloud) || !URL.canParse(cloud)) {
    throw new Error('--netsblox-cloud must be a URL that begins http:// or https://');
  }
  return { cloud, id, secret };
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
