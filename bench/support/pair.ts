// Two users who play Connect 4 as the pages do, and tell the parent how long each move took.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pov } from '../../src/protocol/game.ts';
import { fetchJson, fetchText } from './wire.ts';

const PAUSE_MS = 20;
/** No game ends before the last of these. */
const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5];

const [url = '', ...tokens] = process.argv.slice(2);
const over = new AbortController();
process.once('message', () => over.abort()).once('disconnect', () => process.exit());
process.send?.('ready');
const times: number[] = [];
while (!over.signal.aborted) {
  const terms = { kind: 'connect-four', opponent: 'player3', clock: { seconds: 60 } };
  const { id } = await fetchJson<Pov>({ url, token: tokens[0] }, '/api/games', terms);
  for (const [turns, column] of COLUMNS.entries()) {
    await sleep(PAUSE_MS);
    const start = performance.now();
    const path = `/api/games/${id}/actions?turns=${turns}`;
    await fetchText({ url, token: tokens[turns % 2] }, path, { type: 'drop', column });
    times.push(performance.now() - start);
  }
}
process.send?.(JSON.stringify(times), () => process.exit());
