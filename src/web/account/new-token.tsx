import type { JSX } from 'preact';
import { CopyField, useOrigin } from '../copy-field.tsx';

export interface NewTokenProps {
  token: string;
  /** The starter bots for the hosted kinds. */
  starters: { title: string; file: string }[];
  origin: string;
}

export function NewToken({ token, starters, origin: serversGuess }: NewTokenProps): JSX.Element {
  const origin = useOrigin(serversGuess);
  return (
    <div class="stack account-new-token">
      <p>
        <strong>Here is your token.</strong> Copy it now: it is not shown again.
      </p>
      <CopyField label="Your new token" text={token} />
      {starters.length > 0 && <p>To see it play, download a starter bot and run its command.</p>}
      {starters.map(({ title, file }) => (
        <div>
          <p>
            {title}:{' '}
            <a href={`/examples/${file}`} download>
              {file}
            </a>
          </p>
          <code>{`python3 ${file} ${origin} ${token}`}</code>
        </div>
      ))}
    </div>
  );
}
