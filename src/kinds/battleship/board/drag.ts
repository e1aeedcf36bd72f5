/** A finger that moves less than this many pixels is tapping. */
const SLOP = 8;

interface Drag {
  move: (at: PointerEvent) => void;
  end?: () => void;
}

/** Follows a pressed mouse or finger until it lifts. A press that stays put is left to be a click. */
export function followDrag(press: PointerEvent, { move, end }: Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const { signal } = listening;
  let dragging = false;

  function follow(at: PointerEvent): void {
    if (at.pointerId !== press.pointerId) return;
    dragging ||= Math.hypot(at.clientX - press.clientX, at.clientY - press.clientY) > SLOP;
    if (dragging) move(at);
  }

  function lift({ pointerId }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    listening.abort();
    if (!dragging) return;
    end?.();
    // A drag that ends on the cell where it began would count as a click too.
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
  }

  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
}
