import type { JSX } from 'preact';
import type { Gradebook } from '../../protocol/assignment.ts';
import { ErrorNote } from '../error-note.tsx';
import { usePolled } from '../live/use-polled.ts';
import { StudentName } from './parts.tsx';
import { FORMULA, markText } from './wording.ts';

export interface GradebookProps {
  classId: string;
  gradebook: Gradebook;
}

/** The teacher's gradebook for a whole class. */
export function GradebookView({ classId, gradebook }: GradebookProps): JSX.Element {
  const [{ assignments, students }, trouble] = usePolled(['classes', classId, 'marks'], gradebook);
  if (assignments.length === 0 || students.length === 0) {
    return (
      <p class="card">
        There is nothing to mark yet.{' '}
        <a href={`/classes/${classId}`}>Add your students, and set an assignment</a>.
      </p>
    );
  }
  return (
    <section class="card stack">
      <div class="row marks-head">
        <h2>Marks out of 100</h2>
        <a class="button" href={`/api/classes/${classId}/marks.csv`} download>
          Download CSV
        </a>
      </div>
      <ErrorNote error={trouble} />
      <div class="marks-scroll" role="region" aria-label="Marks" tabIndex={0}>
        <table class="marks gradebook">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {assignments.map(({ id, name }) => (
                <th scope="col">
                  <a href={`/assignments/${id}`}>
                    <bdi>{name}</bdi>
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <tr key={student.username}>
                <StudentName {...student} />
                {student.marks.map((mark) => (
                  <td class="mark">{markText(mark)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="field-help">{FORMULA}</p>
    </section>
  );
}
