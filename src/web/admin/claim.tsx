import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';

const labels = { username: 'Username', password: 'Password' };

export interface ClaimProps {
  linkKey: string;
  /** Who is logged in. */
  caller?: string;
  typed?: string;
  error?: string;
}

/** Where the server's one-time link leads. Opening it changes nothing, as a link preview may. */
export function Claim({ linkKey, caller, typed, error }: ClaimProps): JSX.Element {
  return (
    <PostForm class="card narrow stack" action="/admin/claim">
      <h1>Take charge of this server</h1>
      <p>
        It has no admin yet. An admin appoints teachers, and looks after accounts, games and
        backups. This link works once.
      </p>
      <ErrorNote error={error} labels={labels} />
      {caller === undefined ? (
        <>
          <label class="field">
            {labels.username}
            <input
              name="username"
              value={typed}
              autocomplete="username"
              autocapitalize="none"
              spellcheck={false}
              required
            />
          </label>
          <label class="field">
            {labels.password}
            <input name="password" type="password" autocomplete="new-password" required />
          </label>
          <p class="field-help">A new password needs at least 8 characters.</p>
          <button class="primary" name="intent" value="sign-up">
            Sign up as the admin
          </button>
          <p class="muted login-aside">Already have an account?</p>
          <button name="intent" value="log-in">
            Log in as the admin
          </button>
        </>
      ) : (
        <button class="primary">
          <span>
            Make <bdi>{caller}</bdi> the admin
          </span>
        </button>
      )}
      <input type="hidden" name="key" value={linkKey} />
    </PostForm>
  );
}
