import type { JSX } from 'preact';
import { isGuest } from '../../protocol/guest-name.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { CopyField, useOrigin } from '../copy-field.tsx';
import { Poster, type PosterProps } from '../join/code-poster.tsx';
import { LocalLinkNote } from '../local-link-note.tsx';
import { Deed } from './controls.tsx';

interface InvitationProps {
  tournament: Tournament;
  origin: string;
  poster: PosterProps | null;
  username: string;
}

/** Before the start: the organiser's code, large enough for a wall, or else the page's link. */
export function Invitation({ tournament, origin, poster, username }: InvitationProps): JSX.Element {
  const { id, standings } = tournament;
  const pageLink = `${useOrigin(origin)}/tournaments/${id}`;
  const link = poster?.link ?? pageLink;
  const hasJoined = standings.some((entrant) => entrant.username === username);
  return (
    <section class="card stack tournament-invitation" aria-labelledby="join-title">
      <h2 id="join-title">
        {hasJoined && !poster ? 'Waiting for the start' : 'Join this tournament'}
      </h2>
      {poster && <Poster {...poster} />}
      {!isGuest({ username }) && (
        <>
          <CopyField label="Link to this tournament" text={link} />
          <LocalLinkNote link={link} />
        </>
      )}
      {hasJoined ? (
        <Deed key="leave" intent="leave" class="row">
          <strong>You are in. Every page will lead you to your games.</strong>
          <button class="quiet">Leave</button>
        </Deed>
      ) : (
        <Deed key="join" intent="join">
          <button class={poster ? undefined : 'primary'}>Join the tournament</button>
        </Deed>
      )}
    </section>
  );
}
