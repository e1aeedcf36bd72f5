import type { JSX } from 'preact';
import type { Tournament } from '../../protocol/tournament.ts';
import { CopyField, useOrigin } from '../copy-field.tsx';
import { LocalLinkNote } from '../local-link-note.tsx';
import { Deed } from './controls.tsx';

interface InvitationProps {
  tournament: Tournament;
  origin: string;
  username: string;
}

/** Before the start: the link to join by, large enough to copy from a wall. */
export function Invitation({ tournament, origin, username }: InvitationProps): JSX.Element {
  const { id, standings } = tournament;
  const link = `${useOrigin(origin)}/tournaments/${id}`;
  const hasJoined = standings.some((entrant) => entrant.username === username);
  return (
    <section class="card stack tournament-invitation" aria-labelledby="join-title">
      <h2 id="join-title">Join at</h2>
      <p class="tournament-link">{link}</p>
      <CopyField label="Link to this tournament" text={link} />
      <LocalLinkNote link={link} />
      {hasJoined ? (
        <Deed key="leave" intent="leave" class="row">
          <strong>You are in. Every page will lead you to your games.</strong>
          <button class="quiet">Leave</button>
        </Deed>
      ) : (
        <Deed key="join" intent="join">
          <button class="primary">Join the tournament</button>
        </Deed>
      )}
    </section>
  );
}
