import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Game } from '../../protocol/game.ts';
import { CopyField } from '../copy-field.tsx';
import { ErrorNote } from '../error-note.tsx';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { Pager } from '../lists/pager.tsx';
import { isChallenge } from '../lists/standing.ts';
import { PostForm } from '../post-form.tsx';
import { askAndDelete } from './deletion.tsx';
import type { MyGames } from './lists.ts';
import { checkCanDecline } from './requests.ts';
import { useSubmit } from './use-submit.ts';

interface MyGameListProps {
  client: Client;
  games: MyGames;
  listing: Listing;
  origin: string;
  onChanged: () => void;
  onTurn: (before: string | undefined) => void;
}

export function MyGameList(props: MyGameListProps): JSX.Element {
  const { client, games, listing, origin, onChanged, onTurn } = props;
  const { unfinished, ended, before } = games;
  const heading = useRef<HTMLHeadingElement>(null);

  // The control that was used is about to go, and the keyboard's place would go with it.
  const afterRemoval = (): void => {
    heading.current?.focus({ preventScroll: true });
    onChanged();
  };
  const rows = (list: Game[]): JSX.Element | false =>
    list.length > 0 && (
      <ul class="game-list">
        {list.map((game) => (
          <MyGame key={game.id} {...{ client, game, listing, origin }} onDone={afterRemoval} />
        ))}
      </ul>
    );

  return (
    <section class="card stack" id="my-games" aria-labelledby="my-games-title">
      <h2 id="my-games-title" ref={heading} tabIndex={-1}>
        My games
      </h2>
      {rows(unfinished) || (
        <p class="muted">
          Nothing in play. Take on the computer, try quick play, or create a game for a friend.
        </p>
      )}
      {ended.games.length > 0 && (
        <h3 class="eyebrow" id="ended">
          Ended
        </h3>
      )}
      {rows(ended.games)}
      <Pager path="/" anchor="ended" before={before} next={ended.next} onTurn={onTurn} />
    </section>
  );
}

type MyGameProps = Pick<MyGameListProps, 'client' | 'listing' | 'origin'> & {
  game: Game;
  onDone: () => void;
};

function MyGame({ client, game, listing, origin, onDone }: MyGameProps): JSX.Element {
  const isMine = game.creator === listing.username;
  const decline = async (): Promise<void> => {
    const current = await client.game(game.id);
    checkCanDecline(current, listing.username);
    await client.act(current, { type: 'resign' });
  };
  const { error, onSubmit } = useSubmit(async () => {
    if (!isMine) await decline();
    else if (!(await askAndDelete(client, game))) return false;
    onDone();
    return true;
  });

  return (
    <GameRow game={game} listing={listing}>
      {(isMine || isChallenge(game, listing.username)) && (
        <PostForm action={isMine ? '/delete_game' : '/decline_game'} onSubmit={onSubmit}>
          <button class="quiet" name="id" value={game.id}>
            {isMine ? 'Delete' : 'Decline'}
          </button>
        </PostForm>
      )}
      {game.status === 'open' && game.available && (
        <CopyField
          label={`Link to send to ${game.seats.length > 2 ? 'the other players' : 'your opponent'}`}
          text={`${origin}/games/${game.id}`}
        />
      )}
      <ErrorNote error={error} />
    </GameRow>
  );
}
