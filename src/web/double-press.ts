import { parseOwnJson } from '../protocol/json.ts';
import { withStorage } from './storage.ts';

const DOUBLE_PRESS_MS = 500;
const CONTROLS = 'button, a, summary, [data-press-once]';
const CARRIED_KEY = 'parlour:press';

interface Point {
  x: number;
  y: number;
}

interface Press {
  timer: Animation;
  control: Element | null;
  label: string;
  posts: boolean;
  /** `null` for the keyboard. */
  point: Point | null;
}

/**
 * Keeps the second half of a double press from doing anything. For half a second after a click, an
 * invisible shield lies under the pointer: at once if the click posted a form or was within
 * `data-press-once`, and otherwise as soon as another control, label or page comes there. So a
 * button that stays as it was can be clicked at any speed. From the keyboard, a second press is
 * ignored if the button has changed its label since the first.
 */
export function guardAgainstDoublePresses(): void {
  let last: Press | undefined;

  const onClick = (click: MouseEvent): void => {
    const control = controlAround(click.target);
    const point = click.detail > 0 ? { x: click.clientX, y: click.clientY } : null;
    if (!point && last && hasJustChanged(control, last)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const posts = isPostButton(control);
    const timer = startTimer();
    last = { timer, control, label: labelOf(control), posts, point };
    if (!point) return;
    if (posts || control?.closest('[data-press-once]')) raiseShield(point, timer);
    else shieldOnChange(control, point, timer);
  };
  addEventListener('click', onClick, { capture: true });

  addEventListener('keydown', (key) => {
    if (!key.repeat || key.key !== 'Enter' || !last) return;
    const control = controlAround(key.target);
    if (last.posts || (control && labelOf(control) !== last.label)) key.preventDefault();
  });

  addEventListener('pagehide', () => {
    if (!last?.point || last.timer.playState !== 'running') return;
    const until = Date.now() + DOUBLE_PRESS_MS - Number(last.timer.currentTime);
    const carried = JSON.stringify({ ...last.point, until });
    withStorage(() => sessionStorage.setItem(CARRIED_KEY, carried));
  });
  withStorage(shieldCarriedPress);
}

function hasJustChanged(control: Element | null, last: Press): boolean {
  const isRecent = last.timer.playState === 'running';
  return isRecent && control === last.control && labelOf(control) !== last.label;
}

function shieldCarriedPress(): void {
  const carried = sessionStorage.getItem(CARRIED_KEY);
  if (!carried) return;
  sessionStorage.removeItem(CARRIED_KEY);
  const { until, ...point } = parseOwnJson<Point & { until: number }>(carried);
  const msLeft = Math.min(until - Date.now(), DOUBLE_PRESS_MS);
  if (msLeft > 0) raiseShield(point, startTimer(msLeft));
}

function shieldOnChange(pressed: Element | null, point: Point, timer: Animation): void {
  const label = labelOf(pressed);
  const observer = new MutationObserver(() => {
    const control = controlAround(document.elementFromPoint(point.x, point.y));
    if (control === pressed && labelOf(control) === label) return;
    observer.disconnect();
    raiseShield(point, timer);
  });
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document.body, everything);
  void timer.finished.then(() => observer.disconnect());
}

function raiseShield({ x, y }: Point, timer: Animation): void {
  const shield = document.createElement('div');
  shield.className = 'double-press-shield';
  shield.style.translate = `${x}px ${y}px`;
  // The focus stays where the first click put it.
  shield.addEventListener('mousedown', (press) => press.preventDefault());
  document.body.append(shield);
  void timer.finished.then(() => shield.remove());
}

/** An animation of nothing, so that one clock times this and the stylesheet's guard. */
export function startTimer(ms = DOUBLE_PRESS_MS): Animation {
  const timer = new Animation(new KeyframeEffect(null, null, ms));
  timer.play();
  return timer;
}

function controlAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function labelOf(control: Element | null): string {
  return control?.ariaLabel ?? control?.textContent ?? '';
}

function isPostButton(control: Element | null): boolean {
  if (!(control instanceof HTMLButtonElement)) return false;
  return control.type === 'submit' && control.form?.method === 'post';
}
