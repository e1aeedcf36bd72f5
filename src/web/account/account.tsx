import type { ComponentChildren, JSX } from 'preact';
import type { Token } from '../../protocol/account.ts';
import { ErrorNote } from '../error-note.tsx';
import { Island } from '../island.tsx';
import { PostForm } from '../post-form.tsx';
import { ago, counted } from '../wording.ts';
import { NewToken, type NewTokenProps } from './new-token.tsx';

type Topic = 'password' | 'tokens' | 'bot' | 'games' | 'delete';

const labels = { newPassword: 'New password', name: 'Token name' };

/** What came of the form that was just sent. */
export interface Outcome {
  topic: Topic;
  error?: string;
  /** How many tokens were revoked, if the password has just been changed. */
  revoked?: number;
  newToken?: NewTokenProps;
}

interface AccountProps {
  user: { username: string; bot: boolean };
  tokens: Token[];
  now: number;
  outcome?: Outcome;
}

export function Account({ user, tokens, now, outcome }: AccountProps): JSX.Element {
  return (
    <div class="stack account">
      <h1>Account</h1>
      <Section topic="password" title="Password" outcome={outcome}>
        {outcome?.revoked !== undefined && (
          <p class="notice" role="status">
            Your password has been changed, and you are logged out everywhere else.
            {outcome.revoked > 0 && ` That revoked ${counted(outcome.revoked, 'token')}.`}
            {outcome.revoked === 0 && tokens.length > 0 && ' Your tokens still work.'}
          </p>
        )}
        <p class="muted">
          Changing it logs you out everywhere else and revokes your tokens, in case someone else has
          made one.
        </p>
        <PostForm class="stack" action="/account/password#password">
          <input name="username" value={user.username} autocomplete="username" hidden />
          <Password label="Current password" name="password" autocomplete="current-password" />
          <Password label={labels.newPassword} name="newPassword" autocomplete="new-password" />
          {tokens.length > 0 && (
            <label class="choice">
              <input type="checkbox" name="keepTokens" />
              Keep my tokens working
            </label>
          )}
          <button class="primary">Change password</button>
        </PostForm>
      </Section>

      <Section topic="tokens" title="Tokens" outcome={outcome}>
        <p class="muted">
          A token lets a program play as you, through <a href="/docs">the API</a>.
        </p>
        {outcome?.newToken && (
          <Island props={outcome.newToken}>
            <NewToken {...outcome.newToken} />
          </Island>
        )}
        {tokens.length > 0 && <Tokens tokens={tokens} now={now} />}
        <PostForm class="stack" action="/account/tokens#tokens">
          <label class="field">
            {labels.name}
            <input name="name" maxlength={100} placeholder="My first bot" required />
          </label>
          <button class="primary">Create token</button>
        </PostForm>
      </Section>

      <Section topic="bot" title="Person or bot" outcome={outcome}>
        <p class="muted">
          {user.bot ? 'This account is marked as a bot.' : 'Mark an account that a program plays.'}{' '}
          A bot is labelled beside its name, and its games stay out of the Community Top 10.
        </p>
        <PostForm action="/account/bot">
          <button name="bot" value={String(!user.bot)}>
            {user.bot ? 'Mark as a person' : 'Mark as a bot'}
          </button>
        </PostForm>
      </Section>

      <Section topic="games" title="My games" outcome={outcome}>
        <p class="muted">
          Every game of yours, move by move, in one JSON file. Your projects in blocks come in
          another.
        </p>
        <a class="button" href="/api/account/games" download>
          Download my games
        </a>
        <a class="button" href="/api/account/projects" download>
          Download my projects
        </a>
      </Section>

      <Section topic="delete" title="Delete account" outcome={outcome}>
        <p class="muted">
          This cannot be undone. Your projects are deleted, your unfinished games are resigned, and
          your opponents keep their games with your name removed.
        </p>
        <PostForm class="stack" action="/account/delete#delete">
          {/* Not for a password manager to fill in, or one stray click would be enough. */}
          <Password label="Password, to confirm" name="password" autocomplete="new-password" />
          <button class="danger">Delete my account</button>
        </PostForm>
      </Section>
    </div>
  );
}

interface SectionProps {
  topic: Topic;
  title: string;
  outcome: Outcome | undefined;
  children: ComponentChildren;
}

function Section({ topic, title, outcome, children }: SectionProps): JSX.Element {
  const error = outcome?.topic === topic ? outcome.error : undefined;
  return (
    <section class="card account-section" id={topic} aria-label={title}>
      <h2>{title}</h2>
      <div class="stack">
        <ErrorNote error={error} labels={labels} />
        {children}
      </div>
    </section>
  );
}

function Password({
  label,
  ...input
}: Record<'label' | 'name' | 'autocomplete', string>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="password" minlength={8} required {...input} />
    </label>
  );
}

function Tokens({ tokens, now }: { tokens: Token[]; now: number }): JSX.Element {
  return (
    <PostForm action="/account/revoke_token">
      <ul class="account-tokens">
        {tokens.map(({ id, name, createdAt }) => (
          <li>
            <span>
              <bdi>{name}</bdi> <span class="field-help">made {ago(createdAt, now)}</span>
            </span>
            <button class="quiet" name="id" value={id} aria-label={`Revoke ${name}`}>
              Revoke
            </button>
          </li>
        ))}
      </ul>
    </PostForm>
  );
}
