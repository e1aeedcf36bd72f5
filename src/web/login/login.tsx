import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';

const labels = { username: 'Username', password: 'Password' };

export interface LoginProps {
  /** The page to come back to. */
  next: string;
  signUpIsOpen: boolean;
  /** The name of the guest who is logged in, if one is. */
  guest?: string;
  username?: string;
  error?: string;
  /** Whether to offer sign-up first. */
  isNewcomer?: boolean;
}

export function Login(props: LoginProps): JSX.Element {
  const { next, signUpIsOpen, guest, username, error, isNewcomer } = props;
  const query = next === '/' ? '' : `?next=${encodeURIComponent(next)}`;
  return (
    <PostForm class="card narrow stack login" action={`/login${query}`}>
      <h1>{signUpIsOpen ? 'Log in or sign up' : 'Log in'}</h1>
      {guest && <GuestNote name={guest} signUpIsOpen={signUpIsOpen} />}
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

function GuestNote({ name, signUpIsOpen }: { name: string; signUpIsOpen: boolean }): JSX.Element {
  return (
    <p class="notice">
      As <bdi>{name}</bdi> you see only what you have joined.{' '}
      {signUpIsOpen && 'Choose a username and a password to see the rest, and keep your games. '}
      If you log in to another account, you lose them.
    </p>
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
