import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { once } from 'node:events';
import { watch } from 'chokidar';
import { buildDevApp } from '../dev/app.tsx';
import { Workbench } from '../dev/workbench.ts';
import { usingBundler } from '../loader/bundle.ts';
import { blaming, shortPath } from '../loader/cause.ts';
import { findKind } from '../loader/find-kind.ts';
import { listen } from './listen.ts';

/** An editor saves in several writes, and "save all" saves several files. */
const SETTLE_MS = 80;

export async function develop(source: string, port: number): Promise<void> {
  const file = await blaming(`Cannot load the kind ${source}`, () =>
    usingBundler(() => findKind(source)),
  );
  const isFolder = statSync(source, { throwIfNoEntry: false })?.isDirectory();
  const folder = isFolder ? resolve(source) : dirname(file);
  const workbench = new Workbench(file);

  let settling: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean =>
    path !== folder && /^(\.|node_modules$)/.test(basename(path));
  const watcher = watch(folder, { ignored, ignoreInitial: true, ignorePermissionErrors: true })
    .on('all', () => {
      clearTimeout(settling);
      settling = setTimeout(() => void workbench.reload(), SETTLE_MS);
    })
    .on('error', (error) => console.error(`Saves may go unnoticed: ${String(error)}`));
  await once(watcher, 'ready');
  await workbench.reload();

  const { origin } = await listen(await buildDevApp(workbench), { port, host: '127.0.0.1' });
  console.log(`The kind is running at ${origin}
It reloads when you save in ${shortPath(folder) || '.'}. Nothing is stored.`);
}
