import type { JSX } from 'preact';
import type { Snapshot } from '../snapshot.ts';
import { NewGame } from './new-game.tsx';
import { Pane } from './pane.tsx';
import { type Send, useBoard, useWorkbench } from './use-workbench.ts';

export function Page(): JSX.Element {
  const { snapshot, isLost, send } = useWorkbench();
  const { game, error, note } = snapshot ?? {};
  const problem = isLost ? 'parlour dev has stopped. Start it again to go on.' : error;
  return (
    <main class="dev stack">
      <header class="dev-header">
        <h1>{game?.title ?? 'parlour dev'}</h1>
        {game && <NewGame key={JSON.stringify([game.key, game.options])} game={game} send={send} />}
      </header>
      {problem && (
        <p class="error dev-problem" role="alert">
          {problem}
        </p>
      )}
      <p class="muted dev-note" role="status">
        {!problem && note}
      </p>
      {game && <Panes game={game} send={send} />}
    </main>
  );
}

function Panes({ game, send }: { game: NonNullable<Snapshot['game']>; send: Send }): JSX.Element {
  const board = useBoard(game.boardHash);
  return (
    <div class="dev-panes">
      <link rel="stylesheet" href={`/board.css?${game.boardHash}`} />
      {game.sides.map((side, index) => (
        <Pane key={`${game.key} ${index}`} game={game} side={side} board={board} send={send} />
      ))}
    </div>
  );
}
