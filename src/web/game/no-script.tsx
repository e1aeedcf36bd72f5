import type { JSX } from 'preact';
import type { GameProps } from './page.tsx';
import { isDrawnByServer } from './placeholder.tsx';

interface NoScriptProps extends GameProps {
  form: { href: string; label: string } | undefined;
}

/** In a browser that runs no script: the way to play without one, or else what needs one. */
export function NoScript({ form, ...props }: NoScriptProps): JSX.Element {
  const { game, seat } = props.summary;
  const hasForm = form && seat !== null && !game.result;
  return (
    <noscript>
      <p class="notice game-no-script">
        {hasForm ? (
          <a class="button primary" href={form.href}>
            {form.label}
          </a>
        ) : (
          lackOf(props)
        )}
      </p>
    </noscript>
  );
}

function lackOf({ summary, cursor }: GameProps): string {
  if (!isDrawnByServer(cursor)) return 'The board of so long a game needs JavaScript.';
  if (summary.game.result) return 'The replay works as it is, but the rest needs JavaScript.';
  return summary.seat === null
    ? 'This board needs JavaScript to keep up with the game. Reload to see the latest turn.'
    : 'This board needs JavaScript. Turn it on and reload to play.';
}
