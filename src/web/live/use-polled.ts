import { useEffect, useState } from 'preact/hooks';
import { Transport } from '../../client/transport.ts';
import { pause } from './backoff.ts';
import { keepPolling, troubleTo } from './poll.ts';

const ASK_EVERY_MS = 2500;

/** The latest answer, and why it may be out of date. */
type Polled<Answer> = [answer: Answer, trouble: string | undefined];

/** What the API answers at `path`, asked for every few seconds while `isLive`. For what no notice tells. */
export function usePolled<Answer>(path: string[], initial: Answer, isLive = true): Polled<Answer> {
  const [answer, setAnswer] = useState(initial);
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    const api = new Transport();
    const stop = new AbortController();
    const ask = async ({ signal }: { signal?: AbortSignal }): Promise<void> => {
      setAnswer(await api.call<Answer>('GET', path, { signal }));
      setTrouble(undefined);
      await pause(ASK_EVERY_MS);
    };
    if (isLive) void keepPolling({ ask, ...troubleTo(setTrouble) }, stop.signal);
    return () => stop.abort();
  }, [path.join('/'), isLive]);
  return [answer, trouble];
}
