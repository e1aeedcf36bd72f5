import { fileURLToPath } from 'node:url';
import { battleshipService } from '../adapters/battleship-service/index.ts';
import { blockEditor } from '../adapters/blocks/page/index.tsx';
import { blockProjects } from '../adapters/blocks/projects/index.ts';
import { huntForms } from '../adapters/hunt-forms/index.tsx';
import { snap } from '../adapters/snap/index.ts';
import { type LoadedKind, loadKind } from '../loader/load-kind.ts';
import type { Adapter } from '../server/parlour.ts';

export const builtInIds = ['connect-four', 'battleship', 'treasure-hunt'];
let loaded: Promise<LoadedKind[]> | undefined;

export const builtInAdapters: Adapter[] = [
  battleshipService,
  huntForms,
  blockEditor,
  blockProjects,
  snap,
];

/** They are loaded from their source, just as anyone else's kind is. */
export function builtInFile(id: string): string {
  return fileURLToPath(new URL(`../../src/kinds/${id}/index.ts`, import.meta.url));
}

export function builtInKinds(): Promise<LoadedKind[]> {
  return (loaded ??= Promise.all(builtInIds.map((id) => loadKind(builtInFile(id)))));
}
