import type { JSX } from 'preact';
import type { Client } from '../../client/client.ts';
import type { Game } from '../../protocol/game.ts';
import { isProblem } from '../../protocol/problem.ts';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { PostForm } from '../post-form.tsx';

/** What to ask before deleting the game, or `null` if no turn would be lost with it. */
export function deletionWarning(game: Game): string | null {
  if (game.turns === 0) return null;
  const stake = game.rated ? 'rated' : game.public && 'public';
  const effect = game.seats.length > 2 ? 'ends it first, as a loss for you' : 'resigns it first';
  const resigns = stake && !game.result ? ` It is ${stake}, so this ${effect}.` : '';
  return `Delete this game for everyone, for good?${resigns}`;
}

/** In the browser. False if the user was asked, and kept the game. */
export async function askAndDelete(client: Client, game: Game): Promise<boolean> {
  const warning = deletionWarning(game);
  if (warning && !confirm(warning)) return false;
  try {
    await client.deleteGame(game.id, warning ? undefined : game.turns);
    return true;
  } catch (error) {
    if (!isProblem(error, 'too-late')) throw error;
    return askAndDelete(client, await client.game(game.id));
  }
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
