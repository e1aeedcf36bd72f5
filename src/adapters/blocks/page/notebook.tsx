import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lessonFor } from '../lessons/index.ts';
import { recall } from './memory.ts';
import type { Playback } from './playback.ts';
import { editorPath, type EditorProps } from './props.ts';
import { Tabs } from './tabs.tsx';

const PAGES = ['Output', 'Challenges'] as const;

/** Under the board: what the program says and holds, and what to try next. */
export function Notebook(props: EditorProps & { playback: Playback }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>('Output');
  const { challenges } = lessonFor(props.kind.id);
  const met = challenges.map(({ title }) => recall(props, `challenge ${title}`) !== null);
  return (
    <section class="blocks-notebook" aria-label="Output and challenges">
      {challenges.length > 0 && (
        <header>
          <Tabs label="Show" names={PAGES} chosen={page} choose={setPage} />
          <span class="badge" role="status">
            {`${met.filter(Boolean).length} of ${challenges.length} challenges met`}
          </span>
        </header>
      )}
      {page === 'Output' ? (
        <Output playback={props.playback} />
      ) : (
        <ol class="blocks-challenges">
          <li>
            <strong>The starter.</strong> It plays a whole game, badly. Make it better!{' '}
            <a href={editorPath(props.kind.id)}>Open a new starter</a>
          </li>
          {challenges.map(({ title, task, hint }, index) => (
            <li data-met={met[index] || undefined}>
              <strong>{title}</strong> <span class="badge">{met[index] ? '✓ Met' : 'Not yet'}</span>
              <p>{task}</p>
              <details>
                <summary>Hint</summary>
                {hint}
              </details>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Output({ playback: { said, variables } }: { playback: Playback }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => log.current?.scrollTo(0, log.current.scrollHeight),
    [said.length, said.at(-1)],
  );
  return (
    <div class="blocks-output">
      <div ref={log} role="log" aria-label="What your program says" tabIndex={0}>
        {said.length === 0 && <p class="muted">What your program says appears here.</p>}
        {said.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <div role="group" aria-label="Variables" tabIndex={0}>
        {variables.length === 0 && <p class="muted">Its variables appear here.</p>}
        {variables.map(({ name, value }) => (
          <p>
            <bdi class="blocks-variable">{name}</bdi> <bdi>{value}</bdi>
          </p>
        ))}
      </div>
    </div>
  );
}
