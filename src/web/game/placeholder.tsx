import type { JSX } from 'preact';

/** Drawing a board means folding every event, which takes the server a few ms for each thousand. */
const MOST_EVENTS_DRAWN = 500;

export function isDrawnByServer(events: number): boolean {
  return events <= MOST_EVENTS_DRAWN;
}

/** Stands in for a long game until the script has drawn it. */
export function Placeholder({ title }: { title: string }): JSX.Element {
  return (
    <div class="game" aria-busy>
      <header class="game-banner">
        <div>
          <h1>{title}</h1>
          <p>This is a long game, so your browser draws it.</p>
        </div>
      </header>
      <Loading />
    </div>
  );
}

export function Loading(): JSX.Element {
  return (
    <div class="game-loading">
      <p class="notice">Loading the game…</p>
    </div>
  );
}
