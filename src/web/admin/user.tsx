import type { JSX } from 'preact';
import type { ManagedUser, PasswordReset } from '../../protocol/admin.ts';
import { ErrorNote } from '../error-note.tsx';
import { profilePath } from '../player-name.tsx';
import { counted } from '../wording.ts';
import { AdminHeading, DeedCard, Done } from './parts.tsx';

const roles = {
  member: 'Member: plays, and holds tournaments',
  teacher: 'Teacher: runs classes too',
  admin: 'Admin: does all of this too',
};

interface UserProps {
  user: ManagedUser;
  isSelf: boolean;
  done?: string;
  error?: string;
  reset?: PasswordReset;
}

export function UserBadges({ role, bot, suspended }: ManagedUser): JSX.Element {
  const badges = [
    (role === 'teacher' || role === 'admin') && role,
    bot && 'bot',
    suspended && 'suspended',
  ];
  return <>{badges.map((badge) => badge && <span class="badge">{badge}</span>)}</>;
}

export function ManageUser({ user, isSelf, done, error, reset }: UserProps): JSX.Element {
  const { username, role, suspended } = user;
  return (
    <div class="stack account admin">
      <AdminHeading>
        <a href={profilePath(username)}>
          <bdi>{username}</bdi>
        </a>
        <UserBadges {...user} />
      </AdminHeading>
      <ErrorNote error={error} labels={{ username: 'The new name' }} />
      <Done>{done}</Done>
      {reset && <NewPassword {...reset} />}

      {role !== 'guest' && (
        <DeedCard title="Role" intent="role">
          <fieldset>
            <legend class="visually-hidden">Role</legend>
            {Object.entries(roles).map(([value, text]) => (
              <label class="choice">
                <input type="radio" name="role" value={value} checked={value === role} />
                {text}
              </label>
            ))}
          </fieldset>
          <button class="primary">Set role</button>
        </DeedCard>
      )}

      <DeedCard title="Name" intent="rename">
        <p class="muted">
          The name changes in every game, tournament and table, and is the one to log in with.
        </p>
        <label class="field">
          New name
          <input
            name="username"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            required
          />
        </label>
        <button>Rename</button>
      </DeedCard>

      {role !== 'guest' && !isSelf && (
        <DeedCard title="Password" intent="password">
          <p class="muted">
            You are shown a new one to pass on. It logs them out and revokes their tokens. It also
            ends the games in which they have a secret, which the password would show you. In a
            tournament, an assignment or a rated game, that is a loss.
          </p>
          <button>Reset password</button>
        </DeedCard>
      )}

      {role !== 'admin' && (
        <DeedCard title="Suspension" intent={suspended ? 'reinstate' : 'suspend'}>
          <p class="muted">
            {suspended
              ? 'They cannot log in or play. Reinstating them brings back their logins and tokens.'
              : 'They are cut off at once, and told so when they try to log in. Their clocks run on. Nothing is deleted, and you can undo it.'}
          </p>
          <button>{suspended ? 'Reinstate' : 'Suspend'}</button>
        </DeedCard>
      )}

      {!isSelf && (
        <DeedCard title="Removal" intent="remove">
          <p class="muted">
            This cannot be undone. Their unfinished games are resigned, their tournaments are
            cancelled, and their opponents keep their games without the name.
          </p>
          <details>
            <summary>Remove this account</summary>
            <button class="danger">Remove it for good</button>
          </details>
        </DeedCard>
      )}
    </div>
  );
}

function NewPassword({ password, abortedGames }: PasswordReset): JSX.Element {
  return (
    <div class="stack account-new-token" role="status">
      <p>
        <strong>Here is the new password.</strong> Pass it on now: it is not shown again.
        {abortedGames > 0 && ` That ended ${counted(abortedGames, 'game')}.`}
      </p>
      <code class="copyable">{password}</code>
    </div>
  );
}
