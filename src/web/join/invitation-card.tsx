import type { JSX } from 'preact';
import { isGuest } from '../../protocol/guest-name.ts';
import type { Invitation } from '../../protocol/join.ts';
import { KindArt } from '../art/kind-art.tsx';
import { ErrorNote } from '../error-note.tsx';
import { clockText } from '../fields/clock.tsx';
import { PostForm } from '../post-form.tsx';

const labels = { name: 'Your name', username: 'Your name' };

export interface InvitationCardProps {
  invitation: Invitation;
  kindTitle: string;
  /** The code's own page. */
  action: string;
  /** Who is logged in, if anyone is. */
  username?: string;
  offersLogin?: boolean;
  name?: string;
  error?: string;
}

/** Who invites you to what, and the one form that accepts. */
export function InvitationCard(props: InvitationCardProps): JSX.Element {
  const { invitation, kindTitle, action, username, offersLogin, name, error } = props;
  const { sort, host, kind, clock, rated, admitsGuests } = invitation;
  const terms = [
    sort === 'tournament' && `A tournament of ${kindTitle}`,
    clock ? clockText(clock) : 'No clock',
    rated && 'Rated',
  ];
  const login = `/login?next=${encodeURIComponent(action)}`;
  const needsAccount = username === undefined ? !admitsGuests : rated && isGuest({ username });
  const accept = (
    <button class="primary">{sort === 'game' ? 'Play' : 'Join the tournament'}</button>
  );
  return (
    <PostForm class="card narrow stack invitation-card" action={action}>
      <header>
        <KindArt kind={kind} />
        <h1>
          <bdi>{host ?? 'Someone'}</bdi> invites you to <bdi>{invitation.name ?? kindTitle}</bdi>
        </h1>
        <p class="muted">{terms.filter(Boolean).join(' · ')}</p>
      </header>
      <ErrorNote error={error} labels={labels} />
      {needsAccount ? (
        <>
          <p>{rated ? 'A rated game needs an account.' : 'This server admits no guests.'}</p>
          <a class="button primary" href={login}>
            Log in to join
          </a>
        </>
      ) : username === undefined ? (
        <>
          <label class="field">
            {labels.name}
            <input
              name="name"
              value={name}
              autocomplete="given-name"
              enterkeyhint="go"
              spellcheck={false}
              required
              autofocus
            />
          </label>
          {accept}
          <p class="field-help">
            You join as a guest, with no password.{' '}
            {offersLogin && <a href={login}>Log in instead</a>}
          </p>
        </>
      ) : (
        <>
          <p>
            You join as <bdi>{username}</bdi>.
          </p>
          {accept}
        </>
      )}
    </PostForm>
  );
}
