import type { ComponentChildren, JSX } from 'preact';
import { KindArt } from '../art/kind-art.tsx';
import { isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { EntranceForm, type Entrances } from './entrance.tsx';

interface KindCardsProps {
  kinds: KindInfo[];
  entrances: Entrances;
  /** The ways into a game for two. */
  waysToPlay: (kind: KindInfo) => ComponentChildren;
}

export function KindCards({ kinds, entrances, waysToPlay }: KindCardsProps): JSX.Element {
  const waysIn = (kind: KindInfo): ComponentChildren => {
    const entrance = entrances[kind.name];
    return entrance ? <EntranceForm {...entrance} /> : waysToPlay(kind);
  };
  return (
    <div class="columns kind-cards">
      {/* On a phone, where only one card fits the first screen. */}
      <nav class="kind-tiles" aria-label="Games for two">
        {kinds.filter(isTwoPlayer).map(({ name, title }) => (
          <a href={`#${name}`} key={name}>
            <KindArt kind={name} />
            {`Play ${title}`}
          </a>
        ))}
      </nav>
      {kinds.map((kind) => (
        <section
          class={`card stack kind-card${entrances[kind.name] ? ' kind-card-short' : ''}`}
          id={kind.name}
          aria-label={kind.title}
          key={kind.name}
        >
          <KindArt kind={kind.name} />
          <div>
            <h2>{kind.title}</h2>
            <p class="muted">{kind.blurb}</p>
          </div>
          {waysIn(kind)}
        </section>
      ))}
    </div>
  );
}
