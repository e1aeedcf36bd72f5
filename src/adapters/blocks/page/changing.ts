import { useLayoutEffect, useState } from 'preact/hooks';

/** Something that is drawn again when it changes. */
export class Changing {
  private readonly listeners = new Set<() => void>();

  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }
}

export function useChanges(subject: Pick<Changing, 'onChange'> | null): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => subject?.onChange(() => setChanges((count) => count + 1)), [subject]);
}
