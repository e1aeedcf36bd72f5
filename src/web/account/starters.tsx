import type { JSX } from 'preact';
import { useOrigin } from '../copy-field.tsx';

/** A kind's starter bot, which the server gives out under `/examples`. */
export interface Starter {
  title: string;
  file: string;
}

export interface StartersProps {
  starters: Starter[];
  origin: string;
  /** Known only on the page that makes one. */
  token?: string;
}

/** Each starter to download, and the command that runs it. */
export function Starters({ starters, origin, token = 'TOKEN' }: StartersProps): JSX.Element {
  const server = useOrigin(origin);
  const items = starters.map(({ title, file }) => (
    <div>
      <p>
        {title}:{' '}
        <a href={`/examples/${file}`} download>
          {file}
        </a>
      </p>
      <code class="copyable">{`python3 ${file} ${server} ${token}`}</code>
    </div>
  ));
  return <>{items}</>;
}

/** For a student, whose token is likely to be on paper. */
export function HowToConnect(props: StartersProps): JSX.Element {
  const makeOne = <a href="/account#tokens">make a token</a>;
  return props.starters.length > 0 ? (
    <>
      <p>
        Download a starter bot and run its command. For <code>TOKEN</code>, type the one on your
        login slip, or {makeOne}.
      </p>
      <Starters {...props} />
    </>
  ) : (
    <p>
      Run your program with the token on your login slip, or {makeOne}.{' '}
      <a href="/docs">The reference</a> says how to write one.
    </p>
  );
}
