import type { JSX } from 'preact';
import type { Class, Student } from '../../protocol/class.ts';

export function Roster({ of, students }: { of: Class; students: Student[] }): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="students-title">
      <h2 id="students-title">Students</h2>
      <a href={`/classes/${of.id}/list`}>Add students from a list</a>
      <ul>
        {students.map(({ username, realName }) => (
          <li>{realName ?? username}</li>
        ))}
      </ul>
    </section>
  );
}
