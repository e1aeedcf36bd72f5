import type { JSX } from 'preact';
import { PostForm } from '../post-form.tsx';

export function LogOutWarning({ signUpIsOpen }: { signUpIsOpen: boolean }): JSX.Element {
  return (
    <PostForm class="card narrow stack" action="/logout">
      <h1>Log out, and lose your games?</h1>
      <p>A guest has no password, so there is no way back in.</p>
      {signUpIsOpen && (
        <a class="button primary" href="/login">
          Sign up and keep them
        </a>
      )}
      <button class="danger" name="confirmed" value="true">
        Log out and lose them
      </button>
      <a href="/">Back to my games</a>
    </PostForm>
  );
}
