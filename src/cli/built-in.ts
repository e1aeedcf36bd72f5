import { fileURLToPath } from 'node:url';
import { battleshipService } from '../adapters/battleship-service/index.ts';
import { huntForms } from '../adapters/hunt-forms/index.tsx';
import { type LoadedKind, loadKind } from '../loader/load-kind.ts';
import type { Adapter } from '../server/adapter.ts';

const ids = ['connect-four', 'battleship', 'treasure-hunt'];
let loaded: Promise<LoadedKind[]> | undefined;

export const builtInAdapters: Adapter[] = [battleshipService, huntForms];

/** From their source, just as anyone else's kind is loaded. */
export function builtInKinds(): Promise<LoadedKind[]> {
  const fileOf = (id: string): string =>
    fileURLToPath(new URL(`../../src/kinds/${id}/index.ts`, import.meta.url));
  return (loaded ??= Promise.all(ids.map((id) => loadKind(fileOf(id)))));
}
