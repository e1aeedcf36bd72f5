import type { JSX } from 'preact';
import { encode } from 'uqr';

/** A QR code that has been worked out, so that a page's script can draw it without the library. */
export interface QrShape {
  size: number;
  path: string;
}

export function qrShapeOf(text: string): QrShape {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  return <QrFigure {...qrShapeOf(text)} label={label} />;
}

/** Black on white in either theme, since not every camera reads an inverted code. */
export function QrFigure({ size, path, label }: QrShape & { label: string }): JSX.Element {
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
