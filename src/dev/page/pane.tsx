import type { JSX } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import type { BoardProps, FullBoard } from '../../engine/board.ts';
import type { Side, Snapshot } from '../snapshot.ts';
import type { Send } from './use-workbench.ts';

const MOST_EVENTS_SHOWN = 200;

interface PaneProps {
  game: NonNullable<Snapshot['game']>;
  side: Side;
  /** Or why it failed to load. */
  board: FullBoard | string | null;
  send: Send;
}

/** The game as one seat, or a watcher, is shown it. */
export function Pane({ game, side: { shown, events }, board, send }: PaneProps): JSX.Element {
  const { viewer: seat, names, awaiting, outcomes, view } = shown;
  const [problem, setProblem] = useState<{ message: string; at: number }>();
  const post = async (
    path: string,
    body: object,
    expected: readonly string[] = [],
  ): Promise<string | null> => {
    if (seat === null) return 'not-seated';
    const answer = await send(path, { seat, ...body });
    const isNews = answer && !expected.includes(answer.code);
    setProblem(isNews ? { message: answer.message, at: events.length } : undefined);
    return answer?.code ?? null;
  };
  const props: BoardProps = {
    ...shown,
    storageKey: `parlour-dev:${game.key}:${String(seat)}`,
    act: (action, expected) => post('/act', { action }, expected),
    announce: () => undefined,
  };
  const name = seat === null ? 'Watcher' : `Seat ${seat}: ${names[seat] ?? ''}`;
  const isAwaited = seat !== null && awaiting.includes(seat);
  const outcome = seat === null ? game.result && 'game over' : outcomes[seat];
  const isPlaying = seat !== null && !outcome && !game.result;

  return (
    <section class="card stack dev-pane" aria-label={name} data-awaited={isAwaited || undefined}>
      <header class="row">
        <h2>{name}</h2>
        {(isAwaited || outcome) && <span class="badge">{outcome ?? 'to act'}</span>}
      </header>
      <div>
        {/* A form keeps each board's radio buttons apart. Its first button stops Enter pressing another. */}
        <form class="game-board" onSubmit={(event) => event.preventDefault()}>
          <button disabled hidden />
          {typeof board === 'string' ? (
            <p class="error">The board failed to load: {board}</p>
          ) : (
            board && <Guarded board={board} props={props} />
          )}
        </form>
      </div>
      {problem?.at === events.length && (
        <p class="error" role="alert">
          {problem.message}
        </p>
      )}
      <div class="row dev-leave">
        {isPlaying && (
          <button class="quiet" onClick={() => void post('/leave', { how: 'resign' })}>
            Resign
          </button>
        )}
        {isAwaited && (
          <button class="quiet" onClick={() => void post('/leave', { how: 'timeOut' })}>
            Run out of time
          </button>
        )}
      </div>
      <details open>
        <summary>Events ({events.length}), latest first</summary>
        <ol
          class="dev-data"
          reversed
          start={events.length}
          tabindex={0}
          aria-label={`${name}: events`}
        >
          {events
            .slice(-MOST_EVENTS_SHOWN)
            .reverse()
            .map(({ type, ...fields }) => (
              <li>
                <b>{type}</b> {JSON.stringify(fields).replaceAll(',"', ', "')}
              </li>
            ))}
        </ol>
      </details>
      <details>
        <summary>View</summary>
        <pre class="dev-data" tabindex={0}>
          {JSON.stringify(view, null, 2)}
        </pre>
      </details>
    </section>
  );
}

function Guarded({ board, props }: { board: FullBoard; props: BoardProps }): JSX.Element {
  const [failure, setFailure] = useState<{ view: object; text: string }>();
  const [, reset] = useErrorBoundary((error: unknown) => {
    setFailure({ view: props.view, text: String(error) });
    reset();
  });
  if (failure?.view === props.view) return <p class="error">The board threw {failure.text}</p>;
  return <board.Component {...props} />;
}
