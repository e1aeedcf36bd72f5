import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';

interface CodeFormProps {
  code?: string;
  autofocus?: boolean;
}

export function CodeForm({ code, autofocus }: CodeFormProps): JSX.Element {
  return (
    <form class="code-form" action="/join">
      <label class="field">
        Invitation code
        <input
          name="code"
          value={code}
          placeholder="XXXX-XXXX"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
          autofocus={autofocus}
        />
      </label>
      <button class={autofocus ? 'primary' : undefined}>Join</button>
    </form>
  );
}

export function EnterCode({ code, error }: { code?: string; error?: string }): JSX.Element {
  return (
    <section class="card narrow stack">
      <h1>Join with a code</h1>
      <ErrorNote error={error} />
      <CodeForm code={code} autofocus />
      <p class="field-help">Capitals, spaces and the dash do not matter.</p>
    </section>
  );
}
