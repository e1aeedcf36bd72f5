import type { JSX } from 'preact';

const THIS_COMPUTER = /^https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])[:/]/;

/** Warns that a link meant for sharing would lead nowhere from another computer. */
export function LocalLinkNote({ link }: { link: string }): JSX.Element | null {
  if (!THIS_COMPUTER.test(link)) return null;
  return (
    <p class="field-help">
      This link works only on this computer. For one to share, open this page by the server’s
      address on your network.
    </p>
  );
}
