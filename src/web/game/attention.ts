import { flagTitle, plainTitle, setPlainTitle } from '../tab-title.ts';
import { alertUser } from './alerts.tsx';
import { headlineOf, titleOf } from './headline.ts';
import type { GameSession } from './session.ts';

const CALLING_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#f2c14b"/><path d="M11 7v18l15-9z" fill="#2b2105"/></svg>',
)}`;

/** The tab's title names the players. In the background, it and the icon call the user to a turn. */
export function seekAttention(session: GameSession, kindTitle: string): void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  const turnNow = (): number | null => (session.isMyTurn ? session.summary.game.turns : null);
  // Quick play or a rematch may bring a hidden tab here, with the first turn's time running.
  const { clock, seats, turns } = session.summary.game;
  let knownTurn = clock && turns < seats.length ? null : turnNow();
  let knownAwaited = session.summary.game.awaiting.length;

  const update = (): void => {
    const calling = document.hidden && session.isMyTurn;
    setPlainTitle(titleOf(kindTitle, session.summary.game));
    const prompt = headlineOf(session).title;
    // Where several move at once, another's move does not make it the user's turn anew.
    const awaited = session.summary.game.awaiting.length;
    const isSameRound = knownTurn !== null && awaited < knownAwaited;
    if (calling && turnNow() !== knownTurn && !isSameRound) alertUser(prompt, plainTitle());
    knownAwaited = awaited;
    knownTurn = turnNow();

    flagTitle('turn', calling ? prompt : null);
    const href = calling ? CALLING_ICON : usualIcon;
    if (icon && icon.href !== href) icon.href = href;
  };
  update();
  session.onChange(update);
  document.addEventListener('visibilitychange', update);
}
