import type { JSX } from 'preact';
import { CopyField, useOrigin } from '../copy-field.tsx';
import type { KindInfo } from '../kind-info.ts';

export interface NewTokenProps {
  token: string;
  kinds: KindInfo[];
  origin: string;
}

export function NewToken({ token, kinds, origin: serversGuess }: NewTokenProps): JSX.Element {
  const origin = useOrigin(serversGuess);
  return (
    <div class="stack account-new-token">
      <p>
        <strong>Here is your token.</strong> Copy it now: it is not shown again.
      </p>
      <CopyField label="Your new token" text={token} />
      <p>To see it play, download a starter bot and run its command.</p>
      {kinds.map(({ name, title }) => {
        const file = `${name.replaceAll('-', '_')}.py`;
        return (
          <div>
            <p>
              {title}:{' '}
              <a href={`/examples/${file}`} download>
                {file}
              </a>
            </p>
            <code>{`python3 ${file} ${origin} ${token}`}</code>
          </div>
        );
      })}
    </div>
  );
}
