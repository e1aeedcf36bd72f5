import type { JSX } from 'preact';

/** A kind's picture, which fills whatever box it is given. */
export function KindArt({ kind }: { kind: string }): JSX.Element {
  return <span class="kind-art" style={{ backgroundImage: `url(/kinds/${kind}/art)` }} />;
}
