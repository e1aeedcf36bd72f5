import type { ComponentChildren, JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { ErrorNote } from '../error-note.tsx';
import { ClassFacts } from './heading.tsx';

interface ClassPageProps {
  of: Class;
  error?: string;
  children: ComponentChildren;
}

export function ClassPage({ of, error, children }: ClassPageProps): JSX.Element {
  return (
    <div class="stack class-page">
      <header class="row class-header">
        <div>
          <h1>
            <bdi>{of.name}</bdi>
          </h1>
          <ClassFacts of={of} />
        </div>
      </header>
      <ErrorNote error={error} labels={{ realName: 'Real name' }} />
      {children}
    </div>
  );
}
