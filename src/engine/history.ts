import { itemAt } from './lists.ts';
import { isCommonEvent, type Rules, type Seat, type Tagged } from './rules.ts';
import { foldEvents } from './ruling.ts';

/** A seat, or `null` for someone watching. */
export type Viewer = Seat | null;

/** `seq` counts only the events that the viewer may see, so a gap cannot betray a secret. */
export type Seen<Event = Tagged> = { seq: number; at: string } & Event;

export interface Tail<Event = Tagged> {
  events: Seen<Event>[];
  cursor: number;
}

/** What one viewer has been shown. The state is folded only as far as a view was asked for. */
interface Sight {
  /** Where each event that they may see stands in the whole history. */
  places: number[];
  sifted: number;
  state: unknown;
  folded: number;
}

export function maySee(rules: Rules, viewer: Viewer, event: Tagged): boolean {
  if (!rules.audience || isCommonEvent(event)) return true;
  const audience = rules.audience(event);
  if (typeof audience !== 'object') return audience === 'everyone' || audience === viewer;
  return viewer !== null && audience.includes(viewer);
}

/** A game's events, secrets included. They leave here only as one viewer may see them. */
export class History {
  private readonly events: Tagged[] = [];
  private readonly times: number[] = [];
  private readonly sights = new Map<Viewer, Sight>();
  private hasSecrets = false;

  constructor(
    private readonly rules: Rules,
    /** The state before any event. */
    private readonly initial: unknown,
  ) {}

  get length(): number {
    return this.events.length;
  }

  append(events: readonly Tagged[], time: number): void {
    for (const event of events) {
      this.events.push(event);
      this.times.push(time);
      this.hasSecrets ||= !maySee(this.rules, null, event);
    }
  }

  /** Until there is a secret, every seat sees what a watcher sees, so they share that work. */
  seesAs(viewer: Viewer): Viewer {
    return this.hasSecrets ? viewer : null;
  }

  cursor(viewer: Viewer): number {
    return this.hasSecrets ? this.sight(viewer).places.length : this.events.length;
  }

  tail(viewer: Viewer, after: number, until?: number): Tail {
    const { places } = this.sight(viewer);
    const events = places.slice(after, until).map((place, n) => ({
      seq: after + n + 1,
      at: new Date(itemAt(this.times, place)).toISOString(),
      ...itemAt(this.events, place),
    }));
    return { events, cursor: until ?? places.length };
  }

  view(viewer: Viewer): object {
    return this.rules.present(this.visibleState(viewer));
  }

  /** The view as it would be after these events. */
  preview(viewer: Viewer, events: readonly Tagged[]): object {
    const seen = events.filter((event) => maySee(this.rules, viewer, event));
    return this.rules.present(foldEvents(this.rules, this.visibleState(viewer), seen));
  }

  /** Does a part of the work of the next `view`. Returns whether that was the last of it. */
  foldSome(viewer: Viewer, most: number): boolean {
    const sight = this.sight(viewer);
    const end = Math.min(sight.places.length, sight.folded + most);
    for (; sight.folded < end; sight.folded++) {
      const event = itemAt(this.events, itemAt(sight.places, sight.folded));
      sight.state = this.rules.evolve(sight.state, event);
    }
    return end === sight.places.length;
  }

  private visibleState(viewer: Viewer): unknown {
    this.foldSome(viewer, Infinity);
    return this.sight(viewer).state;
  }

  private sight(viewer: Viewer): Sight {
    const seesAs = this.seesAs(viewer);
    let sight = this.sights.get(seesAs);
    if (!sight) {
      sight = { places: [], sifted: 0, state: this.initial, folded: 0 };
      this.sights.set(seesAs, sight);
    }
    for (; sight.sifted < this.events.length; sight.sifted++) {
      const event = itemAt(this.events, sight.sifted);
      if (maySee(this.rules, seesAs, event)) sight.places.push(sight.sifted);
    }
    return sight;
  }
}
