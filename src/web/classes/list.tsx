import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';
import { ClassFacts } from './heading.tsx';

interface ClassListProps {
  classes: Class[];
  mayCreate: boolean;
  name?: string;
  error?: string;
}

export function ClassList({ classes, mayCreate, name, error }: ClassListProps): JSX.Element {
  return (
    <div class="stack class-page">
      <h1>Classes</h1>
      <div class="columns class-columns">
        <section class="card stack" aria-labelledby="classes-title">
          <h2 id="classes-title">My classes</h2>
          {classes.length === 0 && (
            <p class="muted">
              {mayCreate
                ? 'None yet. Create one, then add your students from a list or by a code.'
                : 'None yet. Your teacher will give you a code. To teach one, ask an admin.'}
            </p>
          )}
          <ul class="game-list">
            {classes.map((each) => (
              <li class="game-row" data-awaiting={each.standing === 'invited' || undefined}>
                <div class="game-row-text">
                  <a href={`/classes/${each.id}`}>
                    <bdi>{each.name}</bdi>
                  </a>
                  <ClassFacts of={each} />
                </div>
              </li>
            ))}
          </ul>
          {!mayCreate && (
            <p>
              <a class="button" href="/join">
                Join with a code
              </a>
            </p>
          )}
        </section>
        {mayCreate && (
          <PostForm class="card stack" action="/classes">
            <h2>New class</h2>
            <ErrorNote error={error} labels={{ name: 'Name' }} />
            <label class="field">
              Name
              <input name="name" value={name} maxLength={100} autocomplete="off" required />
            </label>
            <button class="primary">Create the class</button>
          </PostForm>
        )}
      </div>
    </div>
  );
}
