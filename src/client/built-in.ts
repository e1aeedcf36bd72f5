// Types only: the client's code knows no kind.
import type battleship from '../kinds/battleship/index.ts';
import type connectFour from '../kinds/connect-four/index.ts';
import type treasureHunt from '../kinds/treasure-hunt/index.ts';

/**
 * The kinds whose views, actions and events the client can type, by id. Add another with
 * `declare module 'parlour/client' { interface KnownKinds { 'my-kind': typeof myKind } }`.
 */
export interface KnownKinds {
  'connect-four': typeof connectFour;
  battleship: typeof battleship;
  'treasure-hunt': typeof treasureHunt;
}

export type KindName = keyof KnownKinds;
