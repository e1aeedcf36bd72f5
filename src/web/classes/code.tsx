import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import type { JoinCode } from '../../protocol/join.ts';
import { ErrorNote } from '../error-note.tsx';
import type { Fields } from '../fields/fields.ts';
import { CodePoster } from '../join/code-poster.tsx';
import { PostForm } from '../post-form.tsx';
import { listed } from '../wording.ts';
import { ACCOUNT_STAYS_YOURS, WHAT_TEACHERS_SEE } from './enrolment.tsx';
import { ClassHeading } from './heading.tsx';
import { IntentForm } from './intent-form.tsx';

interface ClassCodeProps {
  of: Pick<Class, 'id' | 'name' | 'archived'>;
  code: JoinCode | null;
  error?: string;
}

/** For the projector, so it shows no student's name. */
export function ClassCode({ of, code, error }: ClassCodeProps): JSX.Element {
  const press = (intent: string, text: string): JSX.Element => (
    <IntentForm intent={intent} action={`/classes/${of.id}/code`}>
      <button>{text}</button>
    </IntentForm>
  );
  return (
    <div class="stack">
      <ClassHeading of={of} title="Join the class" />
      <ErrorNote error={error} />
      <div class="card">
        {code ? <CodePoster {...code} /> : <p>Joining is closed. No code leads to this class.</p>}
      </div>
      {code && (
        <div class="row">
          {press('close', 'Close joining')}
          {press('renew', 'Change the code')}
          <p class="field-help">
            Whoever has the code can join, and sign up to do so. It ends within two weeks of when
            you last showed it.
          </p>
        </div>
      )}
      {!code && !of.archived && press('open', 'Make a new code')}
    </div>
  );
}

const labels = { realName: 'Real name', username: 'Username', password: 'Password' };

interface JoinClassProps {
  of: Pick<Class, 'name' | 'teachers'>;
  /** Who is logged in, unless they are a guest. */
  user?: { username: string };
  action: string;
  typed?: Fields;
  error?: string;
}

export function JoinClass({ of, user, action, typed, error }: JoinClassProps): JSX.Element {
  return (
    <PostForm class="card narrow stack" action={action}>
      <header>
        <p class="eyebrow">{`A class taught by ${listed(of.teachers)}`}</p>
        <h1>
          <bdi>{of.name}</bdi>
        </h1>
      </header>
      <ErrorNote error={error} labels={labels} />
      {!user && (
        <p>
          Have an account or a slip?{' '}
          <a href={`/login?next=${encodeURIComponent(action)}`}>Log in first</a>.
        </p>
      )}
      <label class="field">
        {`${labels.realName}, which only the teachers see`}
        <input name="realName" value={typed?.realName} maxLength={200} autocomplete="name" />
      </label>
      {!user && <NewAccountFields username={typed?.username} />}
      <button class="primary">{user ? `Join as ${user.username}` : 'Sign up and join'}</button>
      <p class="field-help">{`${WHAT_TEACHERS_SEE} ${ACCOUNT_STAYS_YOURS}`}</p>
    </PostForm>
  );
}

function NewAccountFields({ username }: { username?: string }): JSX.Element {
  return (
    <>
      <label class="field">
        {`${labels.username}, which everyone sees`}
        <input
          name="username"
          value={username}
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          required
        />
      </label>
      <label class="field">
        {`${labels.password}, of 8 characters or more`}
        <input name="password" type="password" autocomplete="new-password" required />
      </label>
    </>
  );
}
