import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Replay } from './replay.tsx';
import type { GameSession } from './session.ts';
import { durationText } from './turn-timer.ts';

/** A long game lists only the stretch that holds the turn shown, and the one before it. */
const STRETCH = 60;

export function MoveList({
  session,
  replay,
}: {
  session: GameSession;
  replay: Replay;
}): JSX.Element {
  const { shown, show } = replay;
  const ended = session.summary.game.result !== null;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => reveal(list.current), [shown, ended]);

  const stretch = Math.floor(shown / STRETCH);
  const skipped = Math.max(0, stretch - 1) * STRETCH;
  const turns = session.timeline.turns.slice(skipped, (stretch + 1) * STRETCH);
  // Two players who alternate take a column each. Otherwise each turn must say whose it was.
  const { names } = session.company;
  const isNamed = names.length > (session.board.turns ? 1 : 2);
  const items = turns.map(({ name, seat, ms }, index) => {
    const turn = skipped + index + 1;
    const who = isNamed && seat !== undefined && <strong>{`${names[seat] ?? ''} `}</strong>;
    const text = [<span class="game-move-number">{`${turn}. `}</span>, who, name];
    const follow = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(turn);
    };
    return (
      <li key={turn} aria-current={ended && turn === shown ? 'step' : undefined}>
        {ended ? (
          <a
            href={`?turn=${turn}`}
            tabIndex={turn === Math.max(1, shown) ? 0 : -1}
            onClick={follow}
          >
            {text}
            {ms !== undefined && <small>{` ${durationText(ms)}`}</small>}
          </a>
        ) : (
          <span>{text}</span>
        )}
      </li>
    );
  });

  return (
    <section class="game-moves" data-named={isNamed || undefined}>
      <h2 id="game-moves">Moves</h2>
      {items.length === 0 ? (
        <p class="muted">{ended ? 'No turn was taken.' : 'Each turn will be listed here.'}</p>
      ) : (
        <ol ref={list} aria-labelledby="game-moves" tabIndex={ended ? undefined : 0}>
          {items}
        </ol>
      )}
    </section>
  );
}

/** Scrolls the list, and never the page, to the turn shown. Focus within the list follows it. */
function reveal(list: HTMLOListElement | null): void {
  if (!list) return;
  const link = list.querySelector<HTMLElement>('a[tabindex="0"]');
  if (link && list.contains(document.activeElement)) link.focus({ preventScroll: true });
  const top = link?.offsetTop ?? list.scrollHeight;
  const bottom = top + (link?.offsetHeight ?? 0) - list.clientHeight;
  list.scrollTop = Math.max(bottom, Math.min(top, list.scrollTop));
}
