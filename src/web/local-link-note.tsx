import type { JSX } from 'preact';

const THIS_COMPUTER = /^https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])[:/]/;

export function isLocalLink(link: string): boolean {
  return THIS_COMPUTER.test(link);
}

interface LocalLinkNoteProps {
  link: string;
  /** What follows from it, if the link itself is not on the page. */
  children?: string;
}

/** Warns that a link meant for sharing would lead nowhere from another computer. */
export function LocalLinkNote(props: LocalLinkNoteProps): JSX.Element | null {
  const { link, children = 'This link works only on this computer.' } = props;
  if (!isLocalLink(link)) return null;
  return (
    <p class="notice">
      <strong>{children}</strong> To let others in, restart the server with{' '}
      <code>npm start -- --host 0.0.0.0</code> and reload this page.
    </p>
  );
}
