import type { JSX } from 'preact';
import { projectPath } from '../projects/paths.ts';
import type { Recovery } from './recover.ts';

/** What became of the work that was only in this browser. */
export function Recovered({ recoveries }: { recoveries: Recovery[] }): JSX.Element {
  return (
    <div class="stack" role="status">
      {recoveries.map(({ from, draft, notice, refusal }) => (
        <p class="notice">
          <a href={projectPath(refusal ? { ...draft, id: from } : draft)}>
            <bdi>{draft.name}</bdi>
          </a>{' '}
          {refusal
            ? `has changes that are only on this computer. ${refusal.detail}`
            : `has just been saved. ${notice ?? ''}`}
        </p>
      ))}
    </div>
  );
}
