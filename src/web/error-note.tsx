import type { JSX } from 'preact';

export function ErrorNote({ error }: { error: string | undefined }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="error" role="alert">
      {error}
    </p>
  );
}
