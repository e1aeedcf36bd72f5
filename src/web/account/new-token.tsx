import type { JSX } from 'preact';
import { CopyField } from '../copy-field.tsx';
import { Starters, type StartersProps } from './starters.tsx';

export type NewTokenProps = Required<StartersProps>;

export function NewToken(props: NewTokenProps): JSX.Element {
  const { token, starters } = props;
  return (
    <div class="stack account-new-token">
      <p>
        <strong>Here is your token.</strong> Copy it now: it is not shown again.
      </p>
      <CopyField label="Your new token" text={token} />
      {starters.length > 0 && <p>To see it play, download a starter bot and run its command.</p>}
      <Starters {...props} />
    </div>
  );
}
