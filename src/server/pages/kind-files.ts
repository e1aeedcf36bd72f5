import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { Type } from 'typebox';
import { PAGE_PREACT } from '../../loader/bundle.ts';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import { PlainArt } from '../../web/art/plain-art.tsx';
import { chosenKindStyle } from '../../web/fields/chosen-kind.ts';
import type { App } from '../http.ts';
import { assetsFor } from './assets.ts';
import { kindInfosOf } from './kind-info.ts';

const imageTypes: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

interface File {
  /** It holds a hash of the content, so a browser may keep the file for good. */
  path: string;
  type: string;
  text: string;
}

const boardFiles = new WeakMap<HostedKind, { script: File; style: File }>();

export function boardFilesOf(kind: HostedKind): { script: File; style: File } {
  const known = boardFiles.get(kind);
  if (known) return known;
  const stem = `/kinds/${kind.id}/board`;
  const { script, style } = kind.board.bundle;
  const [preact = ''] = assetsFor(['preact']).scripts;
  const files = {
    script: fileOf(stem, 'js', 'text/javascript', script.replaceAll(PAGE_PREACT, preact)),
    style: fileOf(stem, 'css', 'text/css', style),
  };
  boardFiles.set(kind, files);
  return files;
}

/** For a page with a form that chooses a kind. */
export function formStyleOf(kinds: Kinds): File {
  return fileOf('/kinds/forms', 'css', 'text/css', chosenKindStyle(kindInfosOf(kinds)));
}

function fileOf(stem: string, extension: string, type: string, text: string): File {
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 12);
  return { path: `${stem}-${hash}.${extension}`, type, text };
}

export function serveKindFiles(app: App, kinds: Kinds): void {
  const params = Type.Object({ kind: Type.String() });
  app.get('/kinds/:kind/art', { schema: { params } }, (request, reply) => {
    const { id = '', title = '?', art } = kinds.find(request.params.kind) ?? {};
    const { bytes, extension } = art ?? {
      bytes: renderToString(h(PlainArt, { id, title })),
      extension: '.svg',
    };
    return reply
      .type(imageTypes[extension] ?? '')
      .header('cache-control', 'max-age=3600')
      .send(bytes);
  });

  const boards = kinds.all.flatMap((kind) => Object.values(boardFilesOf(kind)));
  for (const { path, type, text } of [...boards, formStyleOf(kinds)]) {
    let zipped: Buffer | undefined;
    app.get(path, ({ headers }, reply) => {
      reply.type(`${type}; charset=utf-8`);
      reply.headers({ 'cache-control': 'max-age=31536000, immutable', vary: 'accept-encoding' });
      if (!headers['accept-encoding']?.includes('gzip')) return reply.send(text);
      return reply.header('content-encoding', 'gzip').send((zipped ??= gzipSync(text)));
    });
  }
}
