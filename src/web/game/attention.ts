import { alertUser } from './alerts.tsx';
import { headlineOf } from './headline.ts';
import type { Sitting } from './sitting.ts';

const CALLING_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#f2c14b"/><path d="M11 7v18l15-9z" fill="#2b2105"/></svg>',
)}`;

/** While it is the user's turn in a background tab, the tab's title and icon say so. */
export function seekAttention(sitting: Sitting): void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usual = { title: document.title, icon: icon?.href ?? '' };
  const turnNow = (): number | null => (sitting.isMyTurn ? sitting.summary.game.turns : null);
  // Quick play or a rematch may bring a hidden tab here, with the first turn's time running.
  const { clock, seats, turns } = sitting.summary.game;
  let knownTurn = clock && turns < seats.length ? null : turnNow();

  const update = (): void => {
    const calling = document.hidden && sitting.isMyTurn;
    const prompt = headlineOf(sitting).title;
    if (calling && turnNow() !== knownTurn) alertUser(prompt, usual.title);
    knownTurn = turnNow();

    const title = calling ? `● ${prompt} · ${usual.title}` : usual.title;
    if (document.title === title) return;
    document.title = title;
    if (icon) icon.href = calling ? CALLING_ICON : usual.icon;
  };
  update();
  sitting.onChange(update);
  document.addEventListener('visibilitychange', update);
}
