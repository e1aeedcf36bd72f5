import type { ComponentChildren, JSX } from 'preact';
import type { KindName } from '../../games/kinds.ts';
import { KindArt } from '../art/kind-art.tsx';
import { isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';

const blurbs: Partial<Record<KindName, string>> = {
  'connect-four': 'Drop your discs and line up four.',
  battleship: 'Hide your fleet, then sink theirs.',
  'treasure-hunt': 'Twenty dark rooms, and one guard.',
};

/** What Treasure Hunt's card says. */
export interface Welcome {
  serverTime: string;
  /** Whether this browser's latest hunt is unfinished. */
  isHunting: boolean;
}

interface KindCardsProps {
  kinds: KindInfo[];
  welcome: Welcome;
  /** The ways into a game for two. */
  waysToPlay: (kind: KindInfo) => ComponentChildren;
}

export function KindCards({ kinds, welcome, waysToPlay }: KindCardsProps): JSX.Element {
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
          class="card stack kind-card"
          id={kind.name}
          aria-label={kind.title}
          key={kind.name}
        >
          <KindArt kind={kind.name} />
          <div>
            <h2>{kind.title}</h2>
            <p class="muted">{blurbs[kind.name]}</p>
          </div>
          {kind.name === 'treasure-hunt' ? <StartHunt {...welcome} /> : waysToPlay(kind)}
        </section>
      ))}
    </div>
  );
}

function StartHunt({ serverTime, isHunting }: Welcome): JSX.Element {
  return (
    <>
      <p>{`Welcome to Treasure Hunt, it's ${serverTime} at the server!`}</p>
      {isHunting && (
        <p>
          <a href="/play_game">Go back to your hunt</a>
        </p>
      )}
      <PostForm class="kind-card-foot" action="/start_game">
        <p class="field-help" id="fair-help">
          A fair cave can be won by reasoning alone, but does not score.
        </p>
        <div class="kind-card-pair">
          <button class="primary">Start Game</button>
          <button name="fair" value="true" aria-describedby="fair-help">
            Fair cave
          </button>
        </div>
      </PostForm>
    </>
  );
}
