import type { ViewOf } from '../../../client/types.ts';
import type { Pov } from '../../../protocol/game.ts';

/** Tells TypeScript the type of the view. */
export function isOfKind<Game extends Pov, K extends string>(
  game: Game,
  kind: K,
): game is Game & { view: ViewOf<K> } {
  return game.kind === kind;
}
