import type { JSX } from 'preact';

/** What a form calls its fields, by the names that the API gives them. */
export type Labels = Partial<Record<string, string>>;

interface ErrorNoteProps {
  error: string | undefined;
  labels?: Labels;
}

export function ErrorNote({ error, labels = {} }: ErrorNoteProps): JSX.Element | null {
  if (!error) return null;
  // A refusal that is about one field begins with that field's name.
  const [name, label = ''] = Object.entries(labels).find(([field]) =>
    error.startsWith(`${field} `),
  ) ?? [''];
  return (
    <p class="error" role="alert">
      {label + error.slice(name.length)}
    </p>
  );
}
