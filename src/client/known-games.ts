import type { Game } from '../protocol/game.ts';
import type { Turn } from './turn.ts';
import type { Pov } from './types.ts';
import { aged } from './urgency.ts';

const MOST_REMEMBERED_ENDINGS = 1000;

/** How a game stood when the bot's part in it was over, or `null` if it was deleted. */
export type Ending = Pick<Game, 'result' | 'outcomes'> | null;

interface Entry<K extends string> {
  /** The furthest that the bot knows the game to have gone. */
  cursor: number;
  heardAt: number;
  turn: Turn<K> | null;
}

interface Watcher<K extends string> {
  changed?(id: string): void;
  /** `game` is `null` if it was deleted. */
  ended?(id: string, game: Pov<K> | null): void;
}

/**
 * What a bot knows of its games. Frames and answers overtake one another, so each comes with the
 * time at which it was asked for, and gives way to anything further on that was heard since.
 */
export class KnownGames<K extends string> {
  private readonly playing = new Map<string, Entry<K>>();
  private readonly over = new Map<string, { ending: Ending; heardAt: number }>();
  private readonly watchers = new Set<Watcher<K>>();

  watch(watcher: Watcher<K>): void {
    this.watchers.add(watcher);
  }

  /** Of the games that are not known to be over. */
  ids(): string[] {
    return [...this.playing.keys()];
  }

  isPlaying(id: string): boolean {
    return this.playing.has(id);
  }

  hasTurn(id: string): boolean {
    return Boolean(this.playing.get(id)?.turn);
  }

  /** With its clock as it must be by now. */
  turn(id: string): Turn<K> | null {
    const entry = this.playing.get(id);
    return entry?.turn ? aged(entry.turn, performance.now() - entry.heardAt) : null;
  }

  turns(): Turn<K>[] {
    return this.ids().flatMap((id) => this.turn(id) ?? []);
  }

  hasHeardOf(id: string, since: number): boolean {
    return ((this.playing.get(id) ?? this.over.get(id))?.heardAt ?? -Infinity) >= since;
  }

  /** For a game that is in play, so that its ending is looked for. */
  track(id: string): void {
    if (this.playing.has(id) || this.over.has(id)) return;
    this.playing.set(id, { cursor: 0, heardAt: -Infinity, turn: null });
  }

  /** Takes in a frame's game. The socket sends them in order, and sends again when they change. */
  notePushed(game: Pov<K>, connectedAt: number): void {
    const { id, seat, cursor, result, outcomes, awaiting } = game;
    if (seat === null || result || outcomes[seat]) {
      this.end(id, game);
      return;
    }
    const known = this.playing.get(id)?.cursor ?? Infinity;
    if (cursor < known && this.hasHeardOf(id, connectedAt)) return;
    this.over.delete(id);
    this.set(id, cursor, awaiting.includes(seat) ? { ...game, seat } : null);
  }

  /** Takes in an answer's game. A turn can begin with no event that the bot may see. */
  note(game: Pov<K>, askedAt: number): void {
    const mayBeOlder = game.cursor === this.playing.get(game.id)?.cursor && !game.result;
    const takesTurn = !game.awaiting.some((seat) => seat === game.seat);
    if (mayBeOlder && takesTurn && this.hasHeardOf(game.id, askedAt)) return;
    this.notePushed(game, askedAt);
  }

  /** The bot's action has brought the game to this cursor. Any further turn will be sent. */
  spend(id: string, cursor: number): void {
    if (cursor > (this.playing.get(id)?.cursor ?? Infinity)) this.set(id, cursor, null);
  }

  /** For a game that cannot be played just now. */
  putAside(id: string): void {
    const entry = this.playing.get(id);
    if (entry) this.set(id, entry.cursor, null);
  }

  end(id: string, game: Pov<K> | null): void {
    if (this.over.has(id)) return;
    this.playing.delete(id);
    const ending = game && { result: game.result, outcomes: game.outcomes };
    this.over.set(id, { ending, heardAt: performance.now() });
    const [oldest = id] = this.over.keys();
    if (this.over.size > MOST_REMEMBERED_ENDINGS) this.over.delete(oldest);
    for (const watcher of this.watchers) watcher.ended?.(id, game);
  }

  endingOf(id: string): Promise<Ending> {
    const over = this.over.get(id);
    if (over) return Promise.resolve(over.ending);
    return new Promise((resolve) => {
      const watcher: Watcher<K> = {
        ended: (endedId, game) => {
          if (endedId === id && this.watchers.delete(watcher)) resolve(game);
        },
      };
      this.watch(watcher);
    });
  }

  private set(id: string, cursor: number, turn: Turn<K> | null): void {
    this.playing.set(id, { cursor, turn, heardAt: performance.now() });
    for (const watcher of this.watchers) watcher.changed?.(id);
  }
}
