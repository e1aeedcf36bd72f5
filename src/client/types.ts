import type { Seen } from '../engine/history.ts';
import type { CommonEvent } from '../engine/rules.ts';
import type { KindName, kinds } from '../games/kinds.ts';
import type * as Shapes from '../shapes/game.ts';

type RulesOf<K extends KindName> = (typeof kinds)[K]['rules'];

export type ViewOf<K extends KindName> = ReturnType<RulesOf<K>['present']>;
export type ActionOf<K extends KindName> = Parameters<RulesOf<K>['decide']>[2] | { type: 'resign' };
export type EventOf<K extends KindName> = Seen<Parameters<RulesOf<K>['audience']>[0] | CommonEvent>;

/** A game as the caller sees it. Checking `kind` tells TypeScript the type of `view`. */
export type Pov<K extends KindName = KindName> = {
  [Each in K]: Omit<Shapes.Pov, 'kind' | 'view'> & { kind: Each; view: ViewOf<Each> };
}[K];

export type Tail<K extends KindName = KindName> = Omit<Shapes.Tail, 'events'> & {
  events: EventOf<K>[];
};

export type Update<K extends KindName = KindName> = Tail<K> & Omit<Shapes.Update, 'events'>;
