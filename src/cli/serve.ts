import { Command, InvalidArgumentError, Option } from 'commander';
import { notBlank } from './blanks.ts';
import { withDatabaseOptions } from './database.ts';
import { addKindOption, hideKindOption } from './kind-options.ts';
import type { ServeOptions } from './serving.ts';

const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export const serveCommand = withDatabaseOptions(new Command('serve'))
  .description('serve the games (the default)')
  .addOption(
    new Option('--port <number>', 'the port to listen on')
      .env('PORT')
      .default(4567)
      .argParser(parsePort),
  )
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 lets others in',
    notBlank,
    'localhost',
  )
  .addOption(
    new Option('--signup <mode>', 'whether anyone may sign up')
      .choices(['open', 'closed'])
      .default('open'),
  )
  .addOption(addKindOption('host this kind of game too; it runs as trusted code'))
  .addOption(hideKindOption('do not host this built-in kind'))
  .option('--tls-cert <file>', 'serve HTTPS with this certificate chain (PEM)', notBlank)
  .option('--tls-key <file>', "the certificate's private key (PEM)", notBlank)
  .option('--trust-proxy', 'believe the X-Forwarded headers of the one proxy in front')
  .option('--metrics', 'serve Prometheus metrics at /metrics')
  .addOption(
    new Option('--log-level <level>', 'info adds a line for each request')
      .choices(logLevels)
      .default('warn'),
  )
  .option('--no-rate-limit', 'do not limit how fast anyone may ask')
  .option('--netsblox-cloud <url>', 'be a services host for this NetsBlox cloud', notBlank)
  .option(
    '--netsblox-id <id>',
    'the id that the cloud knows; the secret is in NETSBLOX_SECRET',
    notBlank,
  )
  .action(async (options: ServeOptions) => {
    const { serve } = await import('./serving.ts');
    await serve(options);
  });

export function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}
