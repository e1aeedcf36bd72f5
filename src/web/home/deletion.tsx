import type { JSX } from 'preact';
import type { Game } from '../../shapes/game.ts';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { PostForm } from '../post-form.tsx';

/** What to ask before deleting the game, or `null` if no turn would be lost with it. */
export function deletionWarning({ turns, rated, result }: Game): string | null {
  if (turns === 0) return null;
  const resigns = rated && !result ? ' It is rated, so this resigns it first.' : '';
  return `Delete this game for everyone, for good?${resigns}`;
}

/** The question as a page, for a browser with no script to ask it. */
export function ConfirmDeletion({ game, listing }: { game: Game; listing: Listing }): JSX.Element {
  return (
    <PostForm class="card narrow stack" action="/delete_game">
      <h1>Delete a game</h1>
      <ul class="game-list">
        <GameRow game={game} listing={listing} />
      </ul>
      <p>{deletionWarning(game)}</p>
      <input type="hidden" name="id" value={game.id} />
      <a class="button" href="/#my-games">
        Keep it
      </a>
      <button class="danger" name="confirmed" value="true">
        Yes, delete
      </button>
    </PostForm>
  );
}
