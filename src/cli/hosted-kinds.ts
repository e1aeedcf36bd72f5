import { shortPath } from '../loader/cause.ts';
import { type LoadedKind, loadKind, loadRules } from '../loader/load-kind.ts';
import { builtInFile, builtInIds } from './built-in.ts';
import type { KindOptions } from './kind-options.ts';

/** The built-in kinds that are not hidden, and then those that are added. */
export async function hostedKinds(
  { addKind = [], hideKind = [] }: KindOptions,
  load = loadKind,
): Promise<LoadedKind[]> {
  const unknown = hideKind.find((id) => !builtInIds.includes(id));
  if (unknown) {
    throw new Error(`Cannot hide "${unknown}": the built-in kinds are ${builtInIds.join(', ')}`);
  }
  const shown = builtInIds.filter((id) => !hideKind.includes(id));
  const kinds = await Promise.all([...shown.map(builtInFile), ...addKind].map(load));
  if (kinds.length === 0) throw new Error('Every kind is hidden. Add one with --add-kind.');

  for (const kind of kinds) {
    const first = kinds.find(({ id }) => id === kind.id);
    if (!first || first === kind) continue;
    const holder = shown.includes(kind.id)
      ? `a built-in kind. Change it, or pass --hide-kind ${kind.id}`
      : `the kind in ${shortPath(first.file)}`;
    const flaw = `its id, "${kind.id}", is already that of ${holder}`;
    throw new Error(`Cannot load the kind in ${shortPath(kind.file)}: ${flaw}`);
  }
  return kinds;
}

/** The same kinds, for a command that needs only their rules. */
export function hostedRules(options: KindOptions): Promise<LoadedKind[]> {
  return hostedKinds(options, loadRules);
}
