import type { JSX } from 'preact';
import { CopyField, useOrigin } from '../copy-field.tsx';
import { LocalLinkNote } from '../local-link-note.tsx';
import { PostForm } from '../post-form.tsx';
import type { GameSession } from './session.ts';

/** For an open game: its player gets the link to send, and whoever follows it gets the seat. */
export function Invitation({
  session,
  origin,
}: {
  session: GameSession;
  origin: string;
}): JSX.Element {
  const { game, seat } = session.summary;
  const link = `${useOrigin(origin)}/games/${game.id}`;
  if (seat !== null) {
    return (
      <div class="game-invitation">
        <p>Send this link to your opponent.</p>
        <CopyField label="Link to this game" text={link} />
        <LocalLinkNote link={link} />
      </div>
    );
  }

  const free = game.seats.indexOf(null);
  const take = (event: Event): void => {
    event.preventDefault();
    void session.ask('PUT', 'seats', free);
  };
  return (
    <PostForm class="game-invitation" action={`/games/${game.id}/seats/${free}`} onSubmit={take}>
      <p>This game has a free seat.</p>
      <button class="primary">Take the seat</button>
    </PostForm>
  );
}
