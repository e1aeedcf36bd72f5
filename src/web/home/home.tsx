import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Client } from '../../client/client.ts';
import type { Game } from '../../shapes/game.ts';
import { useOrigin } from '../copy-field.tsx';
import { ErrorNote } from '../error-note.tsx';
import type { KindInfo } from '../kind-info.ts';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { awaits } from '../lists/standing.ts';
import { counted } from '../wording.ts';
import { KindCards, type Welcome } from './kind-cards.tsx';
import { MyGameList } from './my-games.tsx';
import { type Draft, NewGame } from './new-game.tsx';
import { PlayComputer } from './play-computer.tsx';
import { QuickPlay } from './quick-play.tsx';
import { BestWins } from './top-tens.tsx';
import { type Lists, useLists } from './use-lists.ts';

const client = new Client();

export interface HomeProps extends Listing, Lists {
  welcome: Welcome;
  origin: string;
  draft: Draft;
}

export function Home(props: HomeProps): JSX.Element {
  const { kinds, username, welcome, draft } = props;
  const { myGames, room, now, isOffline, reload, turnTo } = useLists(client, props);
  const origin = useOrigin(props.origin);
  const listing = { kinds, username, now };

  const waysToPlay = (kind: KindInfo): JSX.Element => (
    <>
      <PlayComputer client={client} kind={kind} />
      <QuickPlay client={client} kind={kind} unfinished={myGames.unfinished} />
    </>
  );
  return (
    <div class="home">
      <Greeting username={username} games={myGames.unfinished} />
      {isOffline && <ErrorNote error="The connection is lost. These lists will catch up." />}
      <KindCards kinds={kinds} welcome={welcome} waysToPlay={waysToPlay} />
      <div class="home-tables">
        <MyGameList
          {...{ client, listing, origin }}
          games={myGames}
          onChanged={reload}
          onTurn={turnTo}
        />
        <div class="stack">
          <NewGame client={client} kinds={kinds} draft={draft} onCreated={reload} />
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

function Greeting({ username, games }: { username: string; games: Game[] }): JSX.Element {
  const awaiting = games.filter((game) => awaits(game, username)).length;
  useEffect(() => {
    document.title = document.title.replace(/^(\(\d+\) )?/, awaiting > 0 ? `(${awaiting}) ` : '');
  }, [awaiting]);
  return (
    <div class="home-greeting">
      <h1>
        Pull up a chair, <bdi>{username}</bdi>
      </h1>
      <p role="status" class="notice">
        {awaiting > 0 && <a href="#my-games">Your turn in {counted(awaiting, 'game')}</a>}
      </p>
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
