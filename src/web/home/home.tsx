import type { JSX } from 'preact';
import { Client } from '../../client/client.ts';
import type { Game } from '../../protocol/game.ts';
import { useOrigin } from '../copy-field.tsx';
import { ErrorNote } from '../error-note.tsx';
import { hasOpponents, isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import type { Entrances } from './entrance.tsx';
import { Greeting } from './greeting.tsx';
import { KindCards } from './kind-cards.tsx';
import { MyGameList } from './my-games.tsx';
import { NewGame } from './new-game.tsx';
import { PlayAlone } from './play-alone.tsx';
import { PlayComputer } from './play-computer.tsx';
import { QuickPlay } from './quick-play.tsx';
import type { Draft } from './requests.ts';
import { BestWins } from './top-tens.tsx';
import { type Lists, useLists } from './use-lists.ts';

const client = new Client();

export interface HomeProps extends Listing, Lists {
  entrances: Entrances;
  origin: string;
  draft: Draft;
}

export function Home(props: HomeProps): JSX.Element {
  const { kinds, username, entrances, draft } = props;
  const { myGames, room, now, isOffline, reload, turnTo } = useLists(client, props);
  const origin = useOrigin(props.origin);
  const listing = { kinds, username, now };

  const draftOf = (form: Draft['form'], { id }: KindInfo): Draft | undefined =>
    draft.form === form && draft.values.kind === id ? draft : undefined;
  const waysToPlay = (kind: KindInfo): JSX.Element => (
    <>
      {hasOpponents(kind) && kind.computer && (
        <PlayComputer kind={kind} draft={draftOf('computer', kind)} />
      )}
      {kind.seats.min === 1 && <PlayAlone kind={kind} draft={draftOf('alone', kind)} />}
      {(kind.seats.max > 2 || (hasOpponents(kind) && !kind.computer)) && (
        <a
          class={`button${isTwoPlayer(kind) ? '' : ' primary'}`}
          href={`/?kind=${kind.id}#new-game`}
        >
          {kind.seats.max > 2 ? 'Play with friends' : 'Play a friend'}
        </a>
      )}
      {isTwoPlayer(kind) && (
        <QuickPlay client={client} kind={kind} unfinished={myGames.unfinished} />
      )}
    </>
  );
  return (
    <div class="home">
      <Greeting games={myGames.unfinished} listing={listing} />
      {isOffline && <ErrorNote error="The connection is lost. These lists will catch up." />}
      <KindCards kinds={kinds} entrances={entrances} waysToPlay={waysToPlay} />
      <div class="home-tables">
        <MyGameList
          {...{ client, listing, origin }}
          games={myGames}
          onChanged={reload}
          onTurn={turnTo}
        />
        <div class="stack">
          {kinds.some(hasOpponents) && (
            <NewGame
              client={client}
              kinds={kinds}
              draft={draft.form === 'new-game' ? draft : undefined}
              onCreated={reload}
            />
          )}
          <OthersGames
            title="Open games"
            empty="No free seats just now. Create a public game to offer one."
            games={room.open}
            listing={listing}
          />
          <OthersGames
            title="Games to watch"
            empty="Nobody else is playing just now. Start a game of your own."
            games={room.playing}
            listing={listing}
          />
        </div>
      </div>
      <BestWins kinds={kinds} topTens={room.topTens} />
    </div>
  );
}

interface OthersGamesProps {
  title: string;
  empty: string;
  games: Game[];
  listing: Listing;
}

function OthersGames({ title, empty, games, listing }: OthersGamesProps): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {games.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ul class="game-list">
          {games.map((game) => (
            <GameRow key={game.id} game={game} listing={listing} />
          ))}
        </ul>
      )}
    </section>
  );
}
