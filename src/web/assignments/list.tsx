import type { JSX } from 'preact';
import type { Gradebook } from '../../protocol/assignment.ts';
import type { Class } from '../../protocol/class.ts';
import { KindArt } from '../art/kind-art.tsx';
import type { KindInfo } from '../kind-info.ts';
import { ago, until } from '../wording.ts';
import { termsText } from './wording.ts';

interface AssignmentListProps extends Gradebook {
  of: Class;
  kinds: KindInfo[];
  now: number;
}

/** For the class's page, newest first. */
export function AssignmentList(props: AssignmentListProps): JSX.Element {
  const { of, assignments, students, kinds, now } = props;
  const isTeacher = of.standing === 'teacher';
  const progressAt = (place: number): string => {
    const marks = students.flatMap((student) => student.marks[place] ?? []);
    if (isTeacher) return `${marks.length} of ${students.length} submitted`;
    return marks.length > 0 ? `Your mark: ${marks[0]}` : 'Not submitted';
  };
  const rows = assignments.map((assignment, place) => {
    const { id, kind, name, deadline } = assignment;
    const isOpen = Date.parse(deadline) >= now;
    return (
      <li class="game-row">
        <KindArt kind={kind} />
        <div class="game-row-text">
          <a href={`/assignments/${id}`}>
            <bdi>{name}</bdi>
          </a>
          <p>{termsText(assignment, kinds)}</p>
          <p>
            <strong>{progressAt(place)}</strong>
            {!of.archived &&
              (isOpen ? ` · due ${until(deadline, now)}` : ` · closed ${ago(deadline, now)}`)}
          </p>
        </div>
      </li>
    );
  });
  return (
    <section class="card stack" aria-labelledby="assignments-title">
      <div class="row marks-head">
        <h2 id="assignments-title">Assignments</h2>
        {isTeacher && rows.length > 0 && (
          <a class="button" href={`/classes/${of.id}/gradebook`}>
            Gradebook
          </a>
        )}
        {isTeacher && !of.archived && (
          <a class="button" href={`/classes/${of.id}/assignments`}>
            New assignment
          </a>
        )}
      </div>
      {rows.length > 0 ? (
        <ul class="game-list">{rows.reverse()}</ul>
      ) : (
        <p class="muted">
          {isTeacher
            ? 'None yet. Set one, and each student’s program is marked against the computer.'
            : 'None yet. They appear here when your teacher sets them.'}
        </p>
      )}
    </section>
  );
}
