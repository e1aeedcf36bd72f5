import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isLocalLink } from './local-link-note.tsx';

/** Text to take elsewhere. Without JavaScript it can still be selected. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  const copy = (): void => {
    input.current?.select();
    // Deprecated, but the only way over plain HTTP, where browsers have no clipboard API.
    const commands: { execCommand(name: string): boolean } = document;
    setOutcome(commands.execCommand('copy') ? 'Copied' : 'Selected: now copy it');
  };

  return (
    <div class="copy-field">
      <input ref={input} aria-label={label} value={text} readonly />
      <span role="status">{outcome}</span>
      <button type="button" class="scripted" onClick={copy}>
        Copy
      </button>
    </div>
  );
}

/**
 * The server's address as this browser knows it, which a proxy may have hidden from the server.
 * If that is `localhost`, the server may know one that others can reach.
 */
export function useOrigin(serversGuess: string): string {
  const [origin, setOrigin] = useState(serversGuess);
  useEffect(() => {
    if (!isLocalLink(location.href) || isLocalLink(`${serversGuess}/`)) setOrigin(location.origin);
  }, []);
  return origin;
}
