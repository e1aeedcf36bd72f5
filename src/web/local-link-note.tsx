import type { JSX } from 'preact';

const THIS_COMPUTER = /^https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])[:/]/;

export function isLocalLink(link: string): boolean {
  return THIS_COMPUTER.test(link);
}

/** Warns that a link meant for sharing would lead nowhere from another computer. */
export function LocalLinkNote({ link }: { link: string }): JSX.Element | null {
  if (!isLocalLink(link)) return null;
  return (
    <p class="field-help">
      This link works only on this computer. To let phones in, start the server with{' '}
      <code>npm start -- --host 0.0.0.0</code>.
    </p>
  );
}
