import type { ComponentChildren, JSX } from 'preact';
import { KindArt } from '../art/kind-art.tsx';
import type { KindInfo } from '../kind-info.ts';
import { EntranceForm, type Entrances } from './entrance.tsx';

interface KindCardsProps {
  kinds: KindInfo[];
  entrances: Entrances;
  /** The ways into a game of a kind that has no entrance of its own. */
  waysToPlay: (kind: KindInfo) => ComponentChildren;
}

export function KindCards({ kinds, entrances, waysToPlay }: KindCardsProps): JSX.Element {
  const waysIn = (kind: KindInfo): ComponentChildren => {
    const entrance = entrances[kind.id];
    return entrance ? <EntranceForm {...entrance} /> : waysToPlay(kind);
  };
  return (
    <div class="columns kind-cards">
      {/* On a phone, where only one card fits the first screen. */}
      <nav class="kind-tiles" aria-label="Games">
        {kinds
          .filter(({ id }) => !entrances[id])
          .map(({ id, title }) => (
            <a href={`#kind-${id}`} key={id}>
              <KindArt kind={id} />
              <span>
                <span class="kind-tile-verb">Play </span>
                {title}
              </span>
            </a>
          ))}
      </nav>
      {kinds.map((kind) => (
        <section
          class={`card stack kind-card${entrances[kind.id] ? ' kind-card-short' : ''}`}
          id={`kind-${kind.id}`}
          aria-label={kind.title}
          key={kind.id}
        >
          <KindArt kind={kind.id} />
          <div>
            <h2>{kind.title}</h2>
            {kind.seats.max > 2 && <p class="eyebrow">{playersText(kind)}</p>}
            <p class="muted">{kind.blurb}</p>
          </div>
          {waysIn(kind)}
        </section>
      ))}
    </div>
  );
}

function playersText({ seats: { min, max } }: KindInfo): string {
  return `${min === max ? max : `${min} to ${max}`} players`;
}
