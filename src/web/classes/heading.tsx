import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { counted, listed } from '../wording.ts';

export function ClassFacts({ of }: { of: Class }): JSX.Element {
  const { archived, standing, students, teachers } = of;
  return (
    <p class="muted">
      {archived && <strong>Archived · </strong>}
      {standing === 'invited' && <strong>You are invited · </strong>}
      {`${counted(students, 'student')} · `}
      {teachers.length > 0 ? `taught by ${listed(teachers)}` : 'no teacher'}
    </p>
  );
}

/** Heads a page that belongs to a class, and leads back to it. */
export function ClassHeading(props: {
  of: Pick<Class, 'id' | 'name'>;
  title: string;
}): JSX.Element {
  return (
    <header>
      <p class="eyebrow">
        <a href={`/classes/${props.of.id}`}>
          <bdi>{props.of.name}</bdi>
        </a>
      </p>
      <h1>
        <bdi>{props.title}</bdi>
      </h1>
    </header>
  );
}
