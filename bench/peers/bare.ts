import type { Contender } from '../speed/contender.ts';
import { overSocket, sitDown } from '../speed/parlour.ts';
import { scratchSqlite } from '../support/scratch.ts';
import { fetchJson } from '../support/wire.ts';
import { startPeer } from './start.ts';

export function bare(): Contender {
  const { data } = scratchSqlite().place;
  return {
    start: () => startPeer('bare', [data]),

    async open(urls, _table, players) {
      const gameId = await fetchJson<string>({ url: urls[0] }, '/', {});
      const callers = urls.map((url, seat) => ({ url, token: `${seat}` }));
      return sitDown(overSocket, callers, gameId, players);
    },

    storedMoves: (url, gameId) => fetchJson<number>({ url }, `/${gameId}`),
  };
}
