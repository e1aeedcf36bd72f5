import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { HowToConnect, type StartersProps } from '../account/starters.tsx';
import { listed } from '../wording.ts';
import { IntentForm } from './intent-form.tsx';

export const WHAT_TEACHERS_SEE =
  'Its teachers see when you were last here, whether your program is connected, your marks, and what your program printed when it failed.';
export const ACCOUNT_STAYS_YOURS = 'They cannot change your account, and you can leave.';

export function ClassInvitation({ of }: { of: Class }): JSX.Element {
  const action = `/classes/${of.id}`;
  return (
    <section class="card stack" aria-labelledby="invitation-title">
      <h2 id="invitation-title">Join this class?</h2>
      <p>
        {`Its list has your username on it. Join only if you are a student of ${listed(of.teachers) || 'this class'}.`}
      </p>
      <p>{`${WHAT_TEACHERS_SEE} ${ACCOUNT_STAYS_YOURS}`}</p>
      <div class="row">
        {!of.archived && (
          <IntentForm intent="accept" action={action}>
            <button class="primary">Join the class</button>
          </IntentForm>
        )}
        <IntentForm intent="leave" action={action}>
          <button>Decline</button>
        </IntentForm>
      </div>
    </section>
  );
}

export function OwnProgram(props: StartersProps): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="program-title">
      <h2 id="program-title">Your program</h2>
      <HowToConnect {...props} />
    </section>
  );
}

export function OwnEnrolment({ of }: { of: Class }): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="enrolment-title">
      <h2 id="enrolment-title">You are in this class</h2>
      <p class="muted">{WHAT_TEACHERS_SEE}</p>
      {of.managed ? (
        <p class="muted">
          Your account was made for this class. Its teachers can give you a new slip if you lose
          yours, rename the account, and delete it at the end of term.
        </p>
      ) : (
        <details>
          <summary>Leave the class</summary>
          <IntentForm intent="leave" action={`/classes/${of.id}`} class="stack">
            <p>Its teachers keep your name and your marks so far, and see nothing new.</p>
            <button class="danger">Leave</button>
          </IntentForm>
        </details>
      )}
    </section>
  );
}
