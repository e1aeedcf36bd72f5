import type { JSX } from 'preact';
import type { Assignment, Marks, StudentMarks } from '../../protocol/assignment.ts';
import { PostForm } from '../post-form.tsx';
import { counted, inWords } from '../wording.ts';
import { Connection, StudentName } from './parts.tsx';
import { FORMULA, isActive, markText, statusText } from './wording.ts';

/** The teacher's gradebook for one assignment. */
export function MarkSheet({ marks, mayGrant }: { marks: Marks; mayGrant: boolean }): JSX.Element {
  const { assignment, students } = marks;
  const submitted = students.filter(({ attempts }) => attempts.length > 0).length;
  const levels = assignment.levels.map(inWords);
  return (
    <section class="card stack">
      <div class="row marks-head">
        <h2>{`${submitted} of ${counted(students.length, 'student')} submitted`}</h2>
        <a class="button" href={`/api/assignments/${assignment.id}/marks.csv`} download>
          Download CSV
        </a>
      </div>
      {students.length === 0 ? (
        <p class="muted">
          Nobody has joined yet. <a href={`/classes/${assignment.classId}`}>Add your students</a>.
        </p>
      ) : (
        <div class="marks-scroll" role="region" aria-label="Marks" tabIndex={0}>
          <table class="marks">
            <thead>
              <tr>
                {['Student', 'Mark', ...levels].map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
                {['Attempts', 'Program', 'Attempts left'].map((heading) => (
                  <th scope="col" class="words">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {students.map((student) => (
                <Row key={student.username} {...{ assignment, student, mayGrant }} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p class="field-help">{FORMULA} An attempt that you grant can be used after the deadline.</p>
    </section>
  );
}

interface RowProps {
  assignment: Assignment;
  student: StudentMarks;
  mayGrant: boolean;
}

function Row({ assignment, student, mayGrant }: RowProps): JSX.Element {
  const { username, realName, attempts } = student;
  const active = attempts.find(isActive);
  return (
    <tr>
      <StudentName {...student} />
      <td class="mark">{markText(student.mark)}</td>
      {assignment.levels.map((_, place) => (
        <td>{markText(student.levels[place]?.mark ?? null)}</td>
      ))}
      <td class="words">
        {attempts.map(({ id, number, mark }) => (
          <a class="attempt-link" href={`/attempts/${id}`}>
            {`Attempt ${number}: ${mark}`}
          </a>
        ))}
        {active && <small>{statusText(active, assignment.games)}</small>}
      </td>
      <td class="words">
        <Connection connected={student.connected} />
      </td>
      <td class="words">
        <PostForm action={`/assignments/${assignment.id}`}>
          {student.attemptsLeft}
          <input type="hidden" name="username" value={username} />
          <input type="hidden" name="extraAttempts" value={student.extraAttempts + 1} />
          {mayGrant && (
            <button class="quiet" name="intent" value="grant">
              Grant another<span class="visually-hidden">{` to ${realName ?? username}`}</span>
            </button>
          )}
        </PostForm>
      </td>
    </tr>
  );
}
