import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameSession } from './session.ts';

/** Safari refuses a page that changes its address too often, as a held arrow key would. */
const ADDRESS_AFTER_MS = 150;

export interface Replay {
  /** How many turns the board is showing. */
  shown: number;
  turns: number;
  show: (turns: number) => void;
}

/** Steps through an ended game, and keeps the address pointing at the turn shown. */
export function useReplay(session: GameSession, linked: number | null): Replay {
  const { board, summary, timeline } = session;
  const ended = summary.game.result !== null;
  const turns = timeline.turns.length;
  const [chosen, setChosen] = useState(ended ? linked : null);
  const shown = Math.min(chosen ?? turns, turns);

  const show = (wanted: number): void => {
    const count = Math.max(0, Math.min(wanted, turns));
    if (count === shown) return;
    setChosen(count);
    const event = timeline.events[timeline.turns[count - 1]?.before ?? -1];
    const sentence = event && board.narrate(event, session.company);
    session.announce(event ? `Turn ${count}. ${sentence ?? ''}` : 'Before the first turn.');
  };

  useLayoutEffect(() => {
    if (!ended) return;
    const step = (event: KeyboardEvent): void => {
      const steps: Record<string, number> = { ArrowLeft: shown - 1, ArrowRight: shown + 1 };
      const wanted = steps[event.key];
      if (wanted === undefined || isTaken(event)) return;
      event.preventDefault();
      show(wanted);
    };
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [ended, shown, turns]);

  useEffect(() => {
    if (chosen === null) return;
    const address = shown === turns ? location.pathname : `?turn=${shown}`;
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [chosen]);

  return { shown, turns, show };
}

/** Whether the key means something else: to the board, to a field or to the browser. */
function isTaken({ defaultPrevented, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return defaultPrevented || target instanceof HTMLInputElement || altKey || ctrlKey || metaKey;
}

export function ReplayControls({ shown, turns, show }: Replay): JSX.Element {
  const button = (label: string, wanted: number, path: string): JSX.Element => (
    <button
      name="turn"
      value={wanted}
      aria-label={label}
      title={label}
      aria-disabled={wanted === shown}
      onClick={(event) => {
        event.preventDefault();
        show(wanted);
      }}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  return (
    <form class="game-replay" aria-label="Replay">
      {button('To the start', 0, 'M2 2h2v12H2zM14 2v12L5 8z')}
      {button('Previous turn', Math.max(0, shown - 1), 'M12 2v12L3 8z')}
      {button('Next turn', Math.min(turns, shown + 1), 'M4 2v12l9-6z')}
      {button('To the end', turns, 'M12 2h2v12h-2zM2 2v12l9-6z')}
      <label>
        <span>{`Turn ${shown} of ${turns}`}</span>
        <input
          type="range"
          min={0}
          max={turns}
          value={shown}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
      </label>
    </form>
  );
}
