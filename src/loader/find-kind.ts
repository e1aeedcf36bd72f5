import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { Type } from 'typebox';
import { Value } from 'typebox/value';
import { home } from './bundle.ts';
import { Flaw } from './cause.ts';

const WithExports = Type.Object({ name: Type.String(), exports: Type.Unknown() });

/** The main file of a kind that is named by its file, its folder or its package. */
export async function findKind(source: string): Promise<string> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (stats?.isFile()) return resolve(source);
  if (stats) return mainFileOf(resolve(source));
  if (isAbsolute(source) || source.startsWith('.')) {
    throw new Flaw('there is no such file or folder');
  }
  // A package that was installed globally lies beside Parlour.
  const file = (await resolveImport(source, process.cwd())) ?? (await resolveImport(source, home));
  if (!file) throw new Flaw('there is no such file, folder or installed package');
  return file;
}

async function mainFileOf(folder: string): Promise<string> {
  const file = join(folder, 'package.json');
  const manifest: unknown = existsSync(file) && JSON.parse(readFileSync(file, 'utf8'));
  // `exports` applies only to a package that is imported by its name.
  const name = Value.Check(WithExports, manifest) ? manifest.name : './';
  const main = await resolveImport(name, folder);
  if (!main) throw new Flaw('the folder has no index.ts, and no main file in a package.json');
  return main;
}

/** The file that an `import` in the folder would mean. */
export async function resolveImport(path: string, resolveDir: string): Promise<string | undefined> {
  let found = '';
  await build({
    platform: 'node',
    write: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'resolve',
        setup: (build) =>
          build.onStart(async () => {
            found = (await build.resolve(path, { resolveDir, kind: 'import-statement' })).path;
          }),
      },
    ],
  });
  return isAbsolute(found) ? found : undefined;
}
