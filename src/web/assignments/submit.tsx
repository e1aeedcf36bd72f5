import type { JSX } from 'preact';
import type { Marks, StudentMarks } from '../../protocol/assignment.ts';
import { HowToConnect, type StartersProps } from '../account/starters.tsx';
import { PostForm } from '../post-form.tsx';
import { counted } from '../wording.ts';
import { Connection, Progress } from './parts.tsx';
import { isActive } from './wording.ts';

interface SubmitProps extends StartersProps {
  marks: Marks;
  own: StudentMarks;
}

export function Submit({ marks, own, ...connecting }: SubmitProps): JSX.Element {
  const { assignment, overdue } = marks;
  const active = own.attempts.find(isActive);
  if (active) {
    return (
      <section class="card stack">
        <h2>{`Attempt ${active.number}`}</h2>
        <Progress attempt={active} games={assignment.games} />
        <a class="button" href={`/attempts/${active.id}`}>
          Watch its games
        </a>
      </section>
    );
  }
  if (own.attemptsLeft === 0) {
    return (
      <section class="card stack">
        <h2>{overdue ? 'The deadline has passed' : 'No attempts left'}</h2>
        <p>Your teacher can grant you another attempt.</p>
      </section>
    );
  }
  return (
    <PostForm class="card stack" action={`/assignments/${assignment.id}`}>
      <h2>Your program</h2>
      <p role="status">
        <Connection connected={own.connected} />
      </p>
      {!own.connected && (
        <>
          <p>
            {'For a program in blocks, '}
            <a href="/blocks/projects" target="_blank">
              open your project
            </a>
            {' and turn on “Play my tournament and assignment games”.'}
          </p>
          <HowToConnect {...connecting} />
        </>
      )}
      <input type="hidden" name="number" value={own.attempts.length + 1} />
      <button class={own.connected ? 'primary' : undefined} name="intent" value="submit">
        Submit
      </button>
      <p class="field-help">
        {`${counted(own.attemptsLeft, 'attempt')} left. `}
        Leave your program running: it plays the games one by one. An attempt that begins in time
        may finish after the deadline.
      </p>
    </PostForm>
  );
}
