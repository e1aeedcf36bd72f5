import type { Seen } from '../engine/history.ts';
import type { CommonEvent, Rules, Tagged } from '../engine/rules.ts';
import type { KindName, KnownKinds } from './built-in.ts';
import type * as Protocol from '../protocol/game.ts';

/** Of a kind that the client does not know, it can say only that these are objects. */
type RulesOf<K extends string> = K extends KindName
  ? KnownKinds[K]['rules']
  : Rules<object, unknown, object, AnyAction>;

/** The second lets a literal have any fields, which the first alone would refuse. */
type AnyAction = Tagged | (Tagged & Record<string, unknown>);

export type ViewOf<K extends string> = ReturnType<RulesOf<K>['present']>;
export type ActionOf<K extends string> = Parameters<RulesOf<K>['decide']>[2] | { type: 'resign' };
export type EventOf<K extends string> = Seen<Parameters<RulesOf<K>['evolve']>[1] | CommonEvent>;

/** A game as the caller sees it. Checking `kind` tells TypeScript the type of `view`. */
export type Pov<K extends string = KindName> = {
  [Each in K]: Omit<Protocol.Pov, 'kind' | 'view' | 'legalActions'> & {
    kind: Each;
    view: ViewOf<Each>;
    /** If the kind gives them. Empty unless the game awaits the caller. */
    legalActions?: ActionOf<Each>[];
  };
}[K];

export type Tail<K extends string = KindName> = Omit<Protocol.Tail, 'events'> & {
  events: EventOf<K>[];
};

export type Update<K extends string = KindName> = Tail<K> & Omit<Protocol.Update, 'events'>;
