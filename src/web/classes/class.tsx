import type { ComponentChildren, JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import { counted } from '../wording.ts';
import { ClassFacts } from './heading.tsx';
import { IntentForm } from './intent-form.tsx';

interface ClassPageProps {
  of: Class;
  error?: string;
  children: ComponentChildren;
}

export function ClassPage({ of, error, children }: ClassPageProps): JSX.Element {
  return (
    <div class="stack class-page">
      <header>
        <h1>
          <bdi>{of.name}</bdi>
        </h1>
        <ClassFacts of={of} />
      </header>
      <ErrorNote error={error} />
      {of.teachers.length === 0 && (
        <p class="notice">
          This class has lost its teacher, and is deleted after 30 days without one. Your account
          will stay.
        </p>
      )}
      {children}
    </div>
  );
}

export function TeacherActions({ of }: { of: Class }): JSX.Element {
  const path = `/classes/${of.id}`;
  return (
    <nav class="row class-actions" aria-label="Class">
      {!of.archived && (
        <>
          <a class={of.students === 0 ? 'button primary' : 'button'} href={`${path}/list`}>
            Add students from a list
          </a>
          <IntentForm intent="open" action={`${path}/code`}>
            <button>Show the code to join</button>
          </IntentForm>
          <a class="button" href={`${path}/slips`}>
            Login slips
          </a>
        </>
      )}
      <a class="button" href={`${path}/settings`}>
        {of.archived ? 'Export, bring back or delete' : 'Settings and end of term'}
      </a>
    </nav>
  );
}

interface EnterTournamentProps {
  of: Class;
  /** The teacher's own tournaments that have not started. */
  open: { id: string; name: string }[];
}

export function EnterTournament({ of, open }: EnterTournamentProps): JSX.Element {
  return (
    <section class="card stack class-tournament" aria-labelledby="tournament-title">
      <h2 id="tournament-title">Tournament</h2>
      {open.length === 0 ? (
        <p class="muted">
          <a href="/tournaments">Create a tournament</a>, then enter the whole class in it here.
        </p>
      ) : (
        <IntentForm intent="enter" action={`/classes/${of.id}`} class="class-field-row">
          <label class="field">
            Your open tournaments
            <select name="tournamentId">
              {open.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          </label>
          <button>{`Enter ${counted(of.students, 'student')}`}</button>
        </IntentForm>
      )}
    </section>
  );
}
