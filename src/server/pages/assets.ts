import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { Manifest } from 'vite';
import { parseOwnJson } from '../../protocol/json.ts';
import type { Assets } from '../../web/document.tsx';
import type { App } from '../http.ts';

const built = new URL('../../../dist/browser/', import.meta.url);
let manifest: Manifest | undefined;

export async function serveAssets(app: App): Promise<void> {
  // Every name holds a hash of its content, so a browser may keep it for good.
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL('assets', built)),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });
}

/** The files for a page that runs these entries of src/web/entries, and may have its own stylesheet. */
export function assetsFor(entries: string[], stylesheet?: string): Assets {
  manifest ??= parseOwnJson<Manifest>(readFileSync(new URL('manifest.json', built), 'utf8'));
  const all = manifest;
  const chunks = Object.values(all).filter(
    ({ isEntry, name }) => isEntry && entries.includes(name ?? ''),
  );
  const imports = new Set(chunks.flatMap((chunk) => chunk.imports ?? []));
  const url = (source: string): string => `/${all[source]?.file ?? ''}`;
  return {
    icon: url('src/web/icon.svg'),
    stylesheets: ['style.css', ...(stylesheet ? [stylesheet] : [])].map(url),
    scripts: chunks.map(({ file }) => `/${file}`),
    preloads: [...imports].map(url),
  };
}
