import type { JSX } from 'preact';
import { CaveMap } from '../../games/treasure-hunt/board/map.tsx';
import type { Play } from '../../games/treasure-hunt/schemas.ts';
import type { View } from '../../games/treasure-hunt/state.ts';

export const FORM_ID = 'hunt-form';

/** A map whose exits fill in the page's form and send it, since the API needs a login. */
export function FormMap({ view }: { view: View }): JSX.Element {
  return <CaveMap view={view} play={submit} />;
}

function submit({ type, room }: Play): void {
  const form = document.forms.namedItem(FORM_ID);
  const entries = { action: type === 'move' ? 'm' : 's', destination: String(room) };
  for (const [name, value] of Object.entries(entries)) {
    const field = form?.elements.namedItem(name);
    if (field instanceof HTMLInputElement) field.value = value;
  }
  form?.submit();
}
