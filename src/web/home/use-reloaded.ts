import { useState } from 'preact/hooks';

const REST_MS = 300;

/**
 * A value, and a way to ask for it afresh. Loads never overlap, so an old answer cannot replace a
 * newer one, and a burst of asking costs one more load.
 */
export function useReloaded<T>(initial: T, load: () => Promise<T>): [T, () => void] {
  const [value, setValue] = useState(initial);
  const [reload] = useState(() => {
    let queue = Promise.resolve();
    let isQueued = false;
    return (): void => {
      if (isQueued) return;
      isQueued = true;
      queue = queue.then(async () => {
        isQueued = false;
        // After a failure the old value stays. The page asks again once it is back in touch.
        await load().then(setValue, () => undefined);
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      });
    };
  });
  return [value, reload];
}
