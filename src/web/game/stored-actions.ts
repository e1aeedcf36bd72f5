import type { Tagged } from '../../engine/rules.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { withStorage } from '../storage.ts';

/** An action that the user has chosen, with all that is needed to send it again. */
export interface Chosen {
  action: Tagged;
  /** What the user was told that it would do. Declining is aborting. */
  purpose: 'move' | 'resign' | 'abort';
  idempotencyKey: string;
  /** The game's `turns` and cursor when it was chosen, and the time. */
  turns: number;
  cursor: number;
  at: number;
  /** The refusals that are not worth showing. */
  expected: readonly string[];
}

/** The unanswered actions of one game, in `localStorage`. Each has a key, as tabs share it. */
export class StoredActions {
  private readonly prefix: string;

  constructor(gameKey: string) {
    this.prefix = `${gameKey}:waiting:`;
  }

  add(chosen: Chosen): void {
    withStorage((storage) => storage.setItem(this.keyOf(chosen), JSON.stringify(chosen)));
  }

  remove(chosen: Chosen): void {
    withStorage((storage) => storage.removeItem(this.keyOf(chosen)));
  }

  /** Oldest first. Any that is damaged is left out. */
  list(): Chosen[] {
    const read = (key: string): Chosen | undefined =>
      withStorage((storage) => {
        const chosen = parseOwnJson<Chosen>(storage.getItem(key) ?? '');
        return this.keyOf(chosen) === key && Number.isInteger(chosen.turns) ? chosen : undefined;
      });
    return (withStorage(Object.keys) ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => read(key) ?? [])
      .sort((a, b) => a.at - b.at);
  }

  private keyOf({ idempotencyKey }: Chosen): string {
    return this.prefix + idempotencyKey;
  }
}
