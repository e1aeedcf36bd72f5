import type { JSX } from 'preact';

interface PagerProps {
  /** The page that holds the list, and the id of the list within it. */
  path: string;
  anchor: string;
  before: string | undefined;
  next: string | null;
  /** Turns the page in place. Without it the links are followed. */
  onTurn?: (before: string | undefined) => void;
}

export function Pager({ path, anchor, before, next, onTurn }: PagerProps): JSX.Element | null {
  const link = (text: string, to?: string): JSX.Element => (
    <a
      class="button"
      href={`${path}${to ? `?before=${to}` : ''}#${anchor}`}
      onClick={(event) => {
        if (!onTurn) return;
        event.preventDefault();
        onTurn(to);
      }}
    >
      {text}
    </a>
  );
  if (!before && !next) return null;
  return (
    <div class="row">
      {before && link('Newest games')}
      {next && link('Older games', next)}
    </div>
  );
}
