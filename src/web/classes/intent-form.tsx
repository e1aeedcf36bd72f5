import type { ComponentProps, JSX } from 'preact';
import { PostForm } from '../post-form.tsx';

type IntentFormProps = ComponentProps<typeof PostForm> & { intent: string };

/** One of several forms that post to the same address. */
export function IntentForm({ intent, children, ...rest }: IntentFormProps): JSX.Element {
  return (
    <PostForm {...rest}>
      {children}
      <input type="hidden" name="intent" value={intent} />
    </PostForm>
  );
}
