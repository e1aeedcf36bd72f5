import type { Rules, Seat, Tagged } from './rules.ts';

/** A seat, or `null` for someone watching. */
export type Viewer = Seat | null;

/** `seq` counts only the events that the viewer may see, so a gap cannot betray a secret. */
export type Seen<Event = Tagged> = { seq: number; at: string } & Event;

export interface Tail<Event = Tagged> {
  events: Seen<Event>[];
  cursor: number;
}

interface Entry {
  at: string;
  event: Tagged;
}

/** What one viewer has been shown. The state is folded only as far as a view was asked for. */
interface Sight {
  entries: Entry[];
  sifted: number;
  state: unknown;
  folded: number;
}

export function maySee(rules: Rules, viewer: Viewer, event: Tagged): boolean {
  const audience = rules.audience(event);
  return audience === 'everyone' || audience === viewer;
}

/** A game's events, secrets included. They leave here only as one viewer may see them. */
export class History {
  private readonly entries: Entry[] = [];
  private readonly sights = new Map<Viewer, Sight>();

  constructor(
    private readonly rules: Rules,
    private readonly options: object,
  ) {}

  get length(): number {
    return this.entries.length;
  }

  append(events: readonly Tagged[], time: number): void {
    const at = new Date(time).toISOString();
    for (const event of events) this.entries.push({ at, event });
  }

  cursor(viewer: Viewer): number {
    return this.sight(viewer).entries.length;
  }

  tail(viewer: Viewer, after: number, cursor: number = this.cursor(viewer)): Tail {
    const entries = this.sight(viewer).entries.slice(after, cursor);
    const events = entries.map(({ at, event }, n) => ({ seq: after + n + 1, at, ...event }));
    return { events, cursor };
  }

  view(viewer: Viewer): object {
    const sight = this.sight(viewer);
    for (const { event } of sight.entries.slice(sight.folded)) {
      sight.state = this.rules.evolve(sight.state, event);
    }
    sight.folded = sight.entries.length;
    return this.rules.present(sight.state);
  }

  private sight(viewer: Viewer): Sight {
    let sight = this.sights.get(viewer);
    if (!sight) {
      sight = { entries: [], sifted: 0, state: this.rules.initial(this.options), folded: 0 };
      this.sights.set(viewer, sight);
    }
    for (const entry of this.entries.slice(sight.sifted)) {
      if (maySee(this.rules, viewer, entry.event)) sight.entries.push(entry);
    }
    sight.sifted = this.entries.length;
    return sight;
  }
}
