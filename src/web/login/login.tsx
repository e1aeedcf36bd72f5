import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';

const labels = { username: 'Username', password: 'Password' };

export interface LoginProps {
  /** The page to come back to. */
  next: string;
  signUpIsOpen: boolean;
  username?: string;
  error?: string;
  /** Whether it was a sign-up that the server refused. */
  isNewcomer?: boolean;
}

export function Login(props: LoginProps): JSX.Element {
  const { next, signUpIsOpen, username, error, isNewcomer } = props;
  const query = next === '/' ? '' : `?next=${encodeURIComponent(next)}`;
  return (
    <PostForm class="card narrow stack login" action={`/login${query}`}>
      <h1>{signUpIsOpen ? 'Log in or sign up' : 'Log in'}</h1>
      {next.startsWith('/games/') && <p>A game is waiting. You will go straight to it.</p>}
      <ErrorNote error={error} labels={labels} />
      <label class="field">
        {labels.username}
        <input
          name="username"
          value={username}
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          required
          autofocus={!username}
        />
      </label>
      <label class="field">
        {labels.password}
        <input
          name="password"
          type="password"
          autocomplete="current-password"
          required
          autofocus={Boolean(username)}
        />
      </label>
      {/* Enter presses the first button, which should repeat what was being tried. */}
      {isNewcomer && signUpIsOpen ? <SignUpFirst /> : <LogInFirst signUpIsOpen={signUpIsOpen} />}
    </PostForm>
  );
}

function SignUpFirst(): JSX.Element {
  return (
    <>
      <button class="primary" name="intent" value="sign-up">
        Sign up
      </button>
      <p class="muted login-aside">Already have an account?</p>
      <button>Log in</button>
    </>
  );
}

function LogInFirst({ signUpIsOpen }: { signUpIsOpen: boolean }): JSX.Element {
  return (
    <>
      <button class="primary">Log in</button>
      {signUpIsOpen ? (
        <>
          <p class="muted login-aside">
            New here? Choose a username and a password of at least 8 characters. No email is needed.
          </p>
          <button name="intent" value="sign-up">
            Sign up
          </button>
        </>
      ) : (
        <p class="muted login-aside">
          Sign-up is closed here. Ask whoever runs this server for an account.
        </p>
      )}
    </>
  );
}
