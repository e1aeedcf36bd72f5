import { fileURLToPath } from 'node:url';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { loadKind } from '../../src/loader/load-kind.ts';

/** The built-in kinds, and then these from test/kinds/fixtures. */
export async function kindsWith(...names: string[]) {
  const files = names.map((name) => new URL(`../kinds/fixtures/${name}.ts`, import.meta.url));
  const outside = await Promise.all(files.map((file) => loadKind(fileURLToPath(file))));
  return [...(await builtInKinds()), ...outside];
}
