import type { JSX } from 'preact';
import type { Fields } from '../fields/fields.ts';
import { PostForm } from '../post-form.tsx';
import { Looking } from './quick-play.tsx';
import { termsIn } from './requests.ts';

/** Quick play without JavaScript, where the person renews the seek by hand. */
export function StillLooking({ fields }: { fields: Fields }): JSX.Element {
  return (
    <PostForm class="card narrow stack" action="/quick_play">
      <h1>Quick play</h1>
      <Looking terms={termsIn(fields)} />
      <p>Your place in the queue lasts a minute. Look again to keep it, or to go to your game.</p>
      {Object.entries(fields).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      <button class="primary">Look again</button>
      <button formaction="/cancel_quick_play">Cancel</button>
    </PostForm>
  );
}
