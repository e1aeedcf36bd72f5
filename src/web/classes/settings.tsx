import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import type { Fields } from '../fields/fields.ts';
import { counted } from '../wording.ts';
import { ClassHeading } from './heading.tsx';
import { IntentForm } from './intent-form.tsx';

interface SettingsProps {
  of: Class;
  /** How many accounts would be deleted with the class. */
  accounts: number;
  typed?: Fields;
  error?: string;
}

export function ClassSettings(props: SettingsProps): JSX.Element {
  const { of, typed, error } = props;
  return (
    <div class="stack class-page">
      <ClassHeading of={of} title="Settings" />
      <ErrorNote error={error} labels={{ name: 'Name' }} />
      <div class="columns class-columns">
        <div class="stack">
          {!of.archived && (
            <IntentForm intent="rename" class="card class-field-row">
              <label class="field">
                Name of the class
                <input name="name" value={typed?.name ?? of.name} maxLength={100} required />
              </label>
              <button>Rename</button>
            </IntentForm>
          )}
          <Teachers {...props} />
        </div>
        <EndOfTerm {...props} />
      </div>
    </div>
  );
}

function Teachers({ of, typed }: SettingsProps): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="teachers-title">
      <h2 id="teachers-title">Teachers</h2>
      <p class="muted">Each sees the real names and marks, and can do all that you can.</p>
      <IntentForm intent="remove-teacher">
        <ul class="class-teachers">
          {of.teachers.map((username) => (
            <li>
              <bdi>{username}</bdi>
              {of.teachers.length > 1 && (
                <button
                  class="quiet"
                  name="username"
                  value={username}
                  aria-label={`Remove ${username}`}
                >
                  Remove
                </button>
              )}
            </li>
          ))}
        </ul>
      </IntentForm>
      {!of.archived && (
        <IntentForm intent="add-teacher" class="class-field-row">
          <label class="field">
            Another teacher’s username
            <input
              name="username"
              value={typed?.intent === 'add-teacher' ? typed.username : undefined}
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              required
            />
          </label>
          <button>Add</button>
        </IntentForm>
      )}
    </section>
  );
}

function EndOfTerm({ of, accounts, typed }: SettingsProps): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="end-title">
      <h2 id="end-title">End of term</h2>
      <p>First take your records, as spreadsheets with your list’s own columns.</p>
      <div class="row">
        <a class="button" href={`/api/classes/${of.id}/students.csv`} download>
          Export the students
        </a>
        <a class="button" href={`/api/classes/${of.id}/marks.csv`} download>
          Export the marks
        </a>
      </div>
      <IntentForm intent={of.archived ? 'restore' : 'archive'} class="stack">
        <p>
          An archived class can be read but not changed, and can be brought back. Its students keep
          their accounts.
        </p>
        <button>{of.archived ? 'Bring the class back' : 'Archive the class'}</button>
      </IntentForm>
      <details open={typed?.intent === 'delete'}>
        <summary>Delete the class</summary>
        <IntentForm intent="delete" class="stack">
          <p>
            Its list, assignments and marks are deleted for good.{' '}
            {accounts > 0
              ? `So is every account that its list created and that has no place or marks in another class: ${counted(accounts, 'account')}.`
              : 'No account is deleted with it.'}
          </p>
          {accounts > 0 && (
            <label class="choice">
              <input type="checkbox" name="keepAccounts" checked={Boolean(typed?.keepAccounts)} />
              Let the students keep their accounts
            </label>
          )}
          <label class="field">
            Type “delete” to confirm
            <input name="confirmation" autocomplete="off" autocapitalize="none" required />
          </label>
          <button class="danger">Delete it for good</button>
        </IntentForm>
      </details>
    </section>
  );
}
