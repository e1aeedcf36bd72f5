import type { JSX } from 'preact';
import type { Class, Student } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import type { Fields } from '../fields/fields.ts';
import { profilePath } from '../player-name.tsx';
import { ClassHeading } from './heading.tsx';
import { IntentForm } from './intent-form.tsx';

const labels = { realName: 'Real name', username: 'Username' };

interface StudentPageProps {
  of: Pick<Class, 'id' | 'name' | 'archived'>;
  student: Student;
  /** Whether the account would be deleted if they were removed. */
  losesAccount: boolean;
  typed?: Fields;
  error?: string;
}

export function StudentPage(props: StudentPageProps): JSX.Element {
  const { of, student, losesAccount, typed, error } = props;
  const { username, realName, listCells, managed } = student;
  return (
    <div class="card narrow stack class-page">
      <ClassHeading of={of} title={realName ?? username} />
      <ErrorNote error={error} labels={labels} />
      <p>
        <a href={profilePath(username)}>
          <bdi>{username}</bdi>
        </a>
        {managed ? ' is an account that you manage.' : ' is the student’s own account.'}
      </p>
      {listCells.length > 0 && (
        <dl class="student-cells">
          {listCells.map(({ heading, value }) => (
            <div>
              <dt class="eyebrow">{heading}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {!of.archived && (
        <>
          <IntentForm intent="change" class="stack">
            <label class="field">
              {labels.realName}
              <input
                name="realName"
                value={typed?.realName ?? realName ?? ''}
                maxLength={200}
                autocomplete="off"
              />
            </label>
            {managed && (
              <>
                <label class="field">
                  {labels.username}
                  <input
                    name="username"
                    value={typed?.username ?? username}
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck={false}
                    required
                  />
                </label>
                <p class="field-help">
                  After a rename they log in with the new name and the old password. Their slip’s QR
                  code stops working.
                </p>
              </>
            )}
            <button class="primary">Save</button>
          </IntentForm>
          <details>
            <summary>Remove from the class</summary>
            <IntentForm intent="remove" class="stack">
              <p>
                {losesAccount
                  ? 'Their marks and their account are deleted for good.'
                  : 'They keep their account. Their marks leave the gradebook, and return if they do.'}
              </p>
              <button class="danger">Remove them for good</button>
            </IntentForm>
          </details>
        </>
      )}
    </div>
  );
}
