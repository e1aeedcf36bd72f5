import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from '../../kinds/treasure-hunt/schemas.ts';
import { findIsland } from '../../web/island.tsx';
import type { PlayProps } from './hunt.ts';

const TIMEOUT_MS = 10_000;

interface InPlace {
  page: PlayProps;
  /** The element that keeps its place on the screen while the report above it grows and shrinks. */
  map: RefObject<HTMLDivElement | null>;
  play: (play: Play) => void;
  askForHint: (submit: Event) => void;
}

/**
 * Plays with no page load, which would take a phone back to the top. It posts what the forms
 * would, since the API needs a login, and takes the news from the page that comes back.
 */
export function useInPlace(first: PlayProps): InPlace {
  const [page, setPage] = useState(first);
  const map = useRef<HTMLDivElement>(null);
  const mapTop = (): number => map.current?.getBoundingClientRect().top ?? 0;
  const mapTopBefore = useRef<number | null>(null);
  const isWaiting = useRef(false);

  useLayoutEffect(() => {
    if (mapTopBefore.current !== null) scrollBy(0, mapTop() - mapTopBefore.current);
  }, [page]);

  async function post(path: string, entry: Record<string, string>): Promise<void> {
    if (isWaiting.current) return;
    isWaiting.current = true;
    const fields = { ...entry, game: page.id, turns: String(page.turns) };
    const next = await pageAfter(path + page.query, fields).catch((): PlayProps => ({
      ...page,
      mistakes: ['unanswered'],
    }));
    // An ending has a page of its own, to be read from the top.
    if (!next) {
      location.assign(`/play_game${page.query}`);
      return;
    }
    isWaiting.current = false;
    mapTopBefore.current = mapTop();
    setPage(next);
  }

  return {
    page,
    map,
    play: ({ type, room }) =>
      void post('/play_game', { action: type === 'move' ? 'm' : 's', destination: String(room) }),
    askForHint(submit) {
      submit.preventDefault();
      void post('/play_game/hint', {});
    },
  };
}

/** `null` if the post led anywhere but to a running hunt. */
async function pageAfter(url: string, fields: Record<string, string>): Promise<PlayProps | null> {
  const body = new URLSearchParams(fields);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { method: 'POST', body, signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const html = new DOMParser().parseFromString(await response.text(), 'text/html');
  return html.querySelector('#hunt-news') && findIsland<PlayProps>(html)[1];
}
