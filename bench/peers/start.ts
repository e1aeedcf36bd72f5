import { fileURLToPath } from 'node:url';
import { type ServerProcess, startProcess } from '../support/server.ts';

/** Runs a peer's server compiled, as Parlour is, so that no loader adds to its time or memory. */
export async function startPeer(name: string, flags: string[] = []): Promise<ServerProcess[]> {
  const file = fileURLToPath(new URL(`../dist/bench/peers/${name}-server.js`, import.meta.url));
  return [await startProcess([file, ...flags])];
}
