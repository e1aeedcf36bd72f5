import type { Seen } from '../../engine/history.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { gameKey, removeKeys, withStorage } from '../storage.ts';

/** Events are stored in parts, so that a turn costs no more to store as the game grows. */
const PART = 250;

/** One user's copy, in `localStorage`, of the events of one game. */
export class EventCache {
  private readonly key: string;
  private stored = 0;

  constructor(
    private readonly username: string,
    gameId: string,
  ) {
    this.key = gameKey(username, gameId);
  }

  /** Up to `most` events, to be trusted only once their fingerprint has been checked. */
  read(most: number): Seen[] {
    const events: Seen[] = [];
    withStorage((storage) => {
      for (let start = 0; start < most && start === events.length; start += PART) {
        events.push(...parseOwnJson<Seen[]>(storage.getItem(this.partKey(start)) ?? '[]'));
      }
    });
    this.stored = events.length > most ? 0 : events.length;
    return events.slice(0, most);
  }

  /** Stores those of the game's events that are new, at the expense of other games if need be. */
  write(events: readonly Seen[]): void {
    const store = (): boolean | undefined =>
      withStorage((storage) => {
        while (this.stored < events.length) {
          const start = this.stored - (this.stored % PART);
          const part = events.slice(start, start + PART);
          storage.setItem(this.partKey(start), JSON.stringify(part));
          this.stored = start + part.length;
        }
        return true;
      });
    if (store()) return;
    const own = gameKey(this.username, '');
    removeKeys((key) => key.startsWith(own) && key.includes(':events:') && !this.isPart(key));
    store();
  }

  /** Drops the events, and leaves what the board keeps. */
  drop(): void {
    removeKeys((key) => this.isPart(key));
    this.stored = 0;
  }

  /** Leaves nothing of the game. */
  erase(): void {
    removeKeys((key) => key.startsWith(this.key));
  }

  private isPart(key: string): boolean {
    return key.startsWith(`${this.key}:events:`);
  }

  private partKey(start: number): string {
    return `${this.key}:events:${start}`;
  }
}
