import { render } from 'preact';
import { Transport } from '../../client/transport.ts';
import type { SummonsAnswer } from '../../protocol/tournament.ts';
import { tabLive } from '../live/live.ts';
import { flagTitle } from '../tab-title.ts';
import { promptOf, SummonsBar } from './summons.tsx';

/** Lets the tournament score the game that the news was of, and gathers a burst into one request. */
const AFTER_NEWS_MS = 400;
/** A summons can lapse with no news: it may be cancelled, or be for the game on this page. */
const WHILE_SUMMONED_MS = 5000;

/** Keeps the bar that the server drew in `place`, and the tab's title, up to date. */
export function followSummons(place: HTMLElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLookingSoon = false;
  let hasDrawn = false;

  const look = async (): Promise<void> => {
    isLookingSoon = false;
    try {
      const { summons } = await new Transport().call<SummonsAnswer>('GET', ['summons']);
      const props = { summons, path: location.pathname };
      // Preact would leave the server's bar in place if it had nothing to draw.
      if (!hasDrawn) place.replaceChildren();
      hasDrawn = true;
      render(<SummonsBar {...props} />, place);
      flagTitle('summons', promptOf(props));
      if (summons) lookIn(WHILE_SUMMONED_MS);
    } catch {
      // The line is down. There is news when it returns.
    }
  };
  const lookIn = (ms: number): void => {
    if (isLookingSoon) return;
    clearTimeout(timer);
    timer = setTimeout(() => void look(), ms);
    isLookingSoon = ms === AFTER_NEWS_MS;
  };

  flagTitle('summons', place.dataset.prompt ?? null);
  tabLive().onNews((news) => {
    if (!news || news.about === 'created' || news.about === 'ended') lookIn(AFTER_NEWS_MS);
  });
}
