import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Credentials } from '../../protocol/account.ts';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';

/** The secret is in the fragment, which reaches no server, and so no log and no link preview. */
export function slipLink(origin: string, { username, password }: Credentials): string {
  return `${origin}/slip#${new URLSearchParams({ u: username, p: password }).toString()}`;
}

/** What the link holds. It is taken out of the address, since the next person may press Back. */
function useScannedSlip(): Credentials | null {
  const [slip, setSlip] = useState<Credentials | null>(null);
  useLayoutEffect(() => {
    const take = (): void => {
      const fields = new URLSearchParams(location.hash.slice(1));
      const [username, password] = [fields.get('u'), fields.get('p')];
      if (username && password) setSlip({ username, password });
      history.replaceState(null, '', location.pathname);
    };
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return slip;
}

export interface SlipLoginProps {
  /** Who is logged in now. */
  current: string | null;
  username?: string;
  error?: string;
}

export function SlipLogin({ current, username, error }: SlipLoginProps): JSX.Element {
  const slip = useScannedSlip();
  return (
    <PostForm class="card narrow stack" action="/slip">
      <h1>Log in with your slip</h1>
      {error && !slip && (
        <>
          <ErrorNote error={error} />
          <p>A slip stops working when its password changes. Your teacher can make a new one.</p>
        </>
      )}
      {current !== null && current !== slip?.username && (
        <p class="notice">
          <bdi>{current}</bdi> is logged in here, and will be logged out.{' '}
          <a href="/">
            Stay as <bdi>{current}</bdi>
          </a>
        </p>
      )}
      {slip ? (
        <div key="scanned" hidden>
          <input type="hidden" name="username" value={slip.username} />
          <input type="hidden" name="password" value={slip.password} />
        </div>
      ) : (
        <div key="typed" class="stack">
          <label class="field">
            Username
            <input
              name="username"
              defaultValue={username}
              autocomplete="username"
              autocapitalize="none"
              spellcheck={false}
              required
            />
          </label>
          <label class="field">
            Password
            <input name="password" type="password" autocomplete="current-password" required />
          </label>
        </div>
      )}
      <button class="primary slip-login">{slip ? `Log in as ${slip.username}` : 'Log in'}</button>
    </PostForm>
  );
}
