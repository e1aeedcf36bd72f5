import type { JSX } from 'preact';
import type { JoinCode } from '../../protocol/join.ts';
import { LocalLinkNote } from '../local-link-note.tsx';
import { QrCode } from '../qr-code.tsx';

/** Fills the width that it is given, so on a page of its own it can be read from the back row. */
export function CodePoster({ code, link }: JoinCode): JSX.Element {
  const address = link.replace(/^http:\/\//, '').replace(/\/join\/.*/, '/join');
  return (
    <div class="code-poster">
      <div>
        <QrCode text={link} label="QR code of the invitation" />
        <p>
          Scan this, or go to <strong class="code-poster-address">{address}</strong> and type{' '}
          <strong class="code-poster-code">{code}</strong>
        </p>
      </div>
      <LocalLinkNote link={link} />
    </div>
  );
}
