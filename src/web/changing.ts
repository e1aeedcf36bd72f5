import { useLayoutEffect, useState } from 'preact/hooks';

/** Something that is drawn again when it changes. */
export class Changing {
  private readonly listeners = new Set<() => void>();

  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws again at each change. Returns `false` until the script has taken the page over. */
export function useChanges(subject: Changing): boolean {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    setChanges(1);
    return subject.onChange(() => setChanges((count) => count + 1));
  }, [subject]);
  return changes > 0;
}
