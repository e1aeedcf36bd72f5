import type { Command, Job, RunEvent } from './protocol.ts';

export interface RunHandle {
  send(command: Command): void;
  /** No event follows it, and the game is left as it stands. */
  stop(): void;
}

/** Runs a program in a worker, which cannot freeze the page and keeps its pace in a hidden tab. */
export function startRun(job: Job, onEvent: (event: RunEvent) => void): RunHandle {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const stopped = new AbortController();
  const stop = (): void => {
    stopped.abort();
    worker.terminate();
  };
  const hear = ({ data }: MessageEvent<RunEvent>): void => {
    if (data.type === 'ended') stop();
    onEvent(data);
  };
  const fail = (): void => {
    stop();
    const message = 'The program could not start. Check the network, and press Run again.';
    onEvent({ type: 'error', gameId: null, blockId: null, message });
    onEvent({ type: 'ended' });
  };
  worker.addEventListener('message', hear, { signal: stopped.signal });
  worker.addEventListener('error', fail, { signal: stopped.signal });
  worker.postMessage(job);
  return { send: (command) => worker.postMessage(command), stop };
}
