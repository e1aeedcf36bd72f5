import type { JSX } from 'preact';
import type { KindName } from '../../games/kinds.ts';

/** A kind's picture, which fills whatever box it is given. A kind with none gets plain baize. */
export function KindArt({ kind }: { kind: KindName }): JSX.Element {
  return <span class="kind-art" data-kind={kind} />;
}
