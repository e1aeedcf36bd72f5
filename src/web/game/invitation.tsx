import type { JSX, TargetedSubmitEvent } from 'preact';
import { ComputerButtons } from '../computer-buttons.tsx';
import { CopyField, useOrigin } from '../copy-field.tsx';
import { fieldsOf } from '../fields/fields.ts';
import { Poster, type PosterProps } from '../join/code-poster.tsx';
import { LocalLinkNote } from '../local-link-note.tsx';
import { PostForm } from '../post-form.tsx';
import { QrFigure } from '../qr-code.tsx';
import { counted } from '../wording.ts';
import type { GameSession } from './session.ts';

interface InvitationProps {
  session: GameSession;
  origin: string;
  caption: string;
  poster: PosterProps | null;
}

/** For an open game: its players get a link and a code to hand out, and anyone else gets a seat. */
export function Invitation({ session, origin, caption, poster }: InvitationProps): JSX.Element {
  const { game, seat } = session.summary;
  const link = `${useOrigin(origin)}/games/${game.id}`;
  const free = game.seats.filter((player) => !player).length;
  const next = game.seats.indexOf(null);
  const action = `/games/${game.id}/seats/${next}`;
  const fill = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const { username } = fieldsOf(event.currentTarget, event.submitter);
    void session.ask('PUT', ['seats', next], username ? { username } : undefined);
  };

  if (seat === null) {
    return (
      <PostForm class="game-invitation" action={action} onSubmit={fill}>
        <p>{`This game has ${free === 1 ? 'a free seat' : counted(free, 'free seat')}.`}</p>
        <button class="primary">{free === 1 ? 'Take the seat' : 'Take a seat'}</button>
      </PostForm>
    );
  }
  const isForTwo = game.seats.length === 2;
  return (
    <div class="game-invitation">
      <p>{`Send this link to ${isForTwo ? 'your opponent' : 'the other players'}.`}</p>
      <CopyField label="Link to this game" text={link} />
      {poster && <GameCode caption={caption} poster={poster} />}
      {game.rated && <p class="field-help">The game is rated, so a guest cannot join it.</p>}
      <LocalLinkNote link={link} />
      {game.creator === session.username && game.computer && (
        <details open={!isForTwo}>
          <summary>{`Give ${free === 1 ? 'the' : 'a'} seat to the computer`}</summary>
          <PostForm action={`${action}/computer`} onSubmit={fill}>
            <ComputerButtons computer={game.computer} name="username" />
          </PostForm>
        </details>
      )}
    </div>
  );
}

function GameCode({ caption, poster }: { caption: string; poster: PosterProps }): JSX.Element {
  return (
    <div class="game-code">
      <QrFigure {...poster.qr} label="QR code of the invitation" />
      <div>
        <strong>{poster.code}</strong>
        <button popovertarget="large-code">Show it large</button>
      </div>
      <div id="large-code" popover="auto">
        <h2>{caption}</h2>
        <Poster {...poster} />
        <button popovertarget="large-code">Close</button>
      </div>
    </div>
  );
}
