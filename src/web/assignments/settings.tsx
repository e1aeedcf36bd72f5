import type { JSX } from 'preact';
import type { Assignment } from '../../protocol/assignment.ts';
import type { Fields } from '../fields/fields.ts';
import { PostForm } from '../post-form.tsx';
import { DeadlineField, deadlineIn, timeIn } from './deadline-field.tsx';

export const changeLabels = { name: 'Name', deadline: 'Deadline', attempts: 'Attempts' };

/** `typed` is what the form held when the server refused it. */
export function Settings(props: { assignment: Assignment; typed?: Fields }): JSX.Element {
  const { assignment, typed } = props;
  const action = `/assignments/${assignment.id}`;
  return (
    <section class="card" aria-label="Settings">
      <details open={typed !== undefined}>
        <summary>Change the name, deadline or attempts</summary>
        <PostForm class="stack assignment-form" action={action}>
          <NameField value={typed?.name ?? assignment.name} />
          <DeadlineField initial={typed ? timeIn(typed) : Date.parse(assignment.deadline)} />
          <AttemptsField value={typed?.attempts ?? String(assignment.attempts)} />
          <button name="intent" value="change">
            Save
          </button>
        </PostForm>
      </details>
      <details>
        <summary>Delete the assignment</summary>
        <PostForm class="stack" action={action}>
          <p>Every student’s marks for it go too. This cannot be undone.</p>
          <button class="danger" name="intent" value="delete">
            Delete it and its marks
          </button>
        </PostForm>
      </details>
    </section>
  );
}

export function NameField({ value }: { value?: string }): JSX.Element {
  return (
    <label class="field">
      {changeLabels.name}
      <input name="name" defaultValue={value} maxLength={100} required />
    </label>
  );
}

export function AttemptsField({ value }: { value?: string }): JSX.Element {
  return (
    <label class="field">
      {changeLabels.attempts}
      <input name="attempts" inputmode="numeric" defaultValue={value} required />
    </label>
  );
}

/** Those three fields as a body for the API, which has yet to be checked. */
export function changeIn(fields: Fields): object {
  return { name: fields.name, deadline: deadlineIn(fields), attempts: Number(fields.attempts) };
}
