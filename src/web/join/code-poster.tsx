import type { JSX } from 'preact';
import type { JoinCode } from '../../protocol/join.ts';
import { LocalLinkNote } from '../local-link-note.tsx';
import { QrFigure, type QrShape, qrShapeOf } from '../qr-code.tsx';

export type PosterProps = JoinCode & { qr: QrShape };

/** For a page with no script. An island is handed its `qr`, and draws a `Poster`. */
export function CodePoster(code: JoinCode): JSX.Element {
  return (
    <>
      <Poster {...code} qr={qrShapeOf(code.link)} />
      <LocalLinkNote link={code.link} />
    </>
  );
}

/** Fills the width that it is given, so on a page of its own it can be read from the back row. */
export function Poster({ code, link, qr }: PosterProps): JSX.Element {
  const address = link.replace(/^http:\/\//, '').replace(/\/join\/.*/, '/join');
  return (
    <div class="code-poster">
      <div>
        <QrFigure {...qr} label="QR code of the invitation" />
        <p>
          Scan this, or go to <strong class="code-poster-address">{address}</strong> and type{' '}
          <strong class="code-poster-code">{code}</strong>
        </p>
      </div>
    </div>
  );
}
