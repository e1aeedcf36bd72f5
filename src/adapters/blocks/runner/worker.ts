import type { Command, Job } from './protocol.ts';
import { Run } from './run.ts';

let run: Run | undefined;

addEventListener('message', ({ data }: MessageEvent<Job | Command>) => {
  if ('type' in data) run?.send(data);
  else run = new Run(data, (event) => postMessage(event));
});
