import { useEffect, useState } from 'preact/hooks';
import type { Waiting } from '../../client/client.ts';
import { TournamentClient } from '../../client/tournaments.ts';
import { Transport } from '../../client/transport.ts';
import type { Crosstable, Tournament } from '../../protocol/tournament.ts';
import { pause } from '../live/backoff.ts';
import { keepPolling, troubleTo } from '../live/poll.ts';

/** Bots finish games much faster than anyone can read. */
const REDRAW_EVERY_MS = 700;

export interface Results {
  tournament: Tournament;
  crosstable: Crosstable;
}

/** Keeps the results up to date until nothing can change. `trouble` says why they may not be. */
export function useResults(initial: Results): Results & { trouble?: string } {
  const [results, setResults] = useState(initial);
  const [trouble, setTrouble] = useState<string>();

  useEffect(() => {
    const api = new TournamentClient(new Transport());
    const { top, left } = initial.crosstable;
    const { id } = initial.tournament;
    let after = initial.tournament.revision;
    const stop = new AbortController();

    const ask = async (waiting: Waiting): Promise<void> => {
      const tournament = await api.get(id, { after, ...waiting });
      setResults({ tournament, crosstable: await api.crosstable(id, { top, left }) });
      setTrouble(undefined);
      after = tournament.revision;
      if (isSettled(tournament)) stop.abort();
      else await pause(REDRAW_EVERY_MS);
    };
    if (!isSettled(initial.tournament)) {
      void keepPolling({ ask, ...troubleTo(setTrouble) }, stop.signal);
    }
    return () => stop.abort();
  }, []);

  return { ...results, trouble };
}

function isSettled({ status, playing }: Tournament): boolean {
  return (status === 'ended' || status === 'cancelled') && playing.length === 0;
}
