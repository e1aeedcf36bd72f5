import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Type } from 'typebox';
import { PAGE_PREACT } from '../../loader/bundle.ts';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import type { App } from '../http.ts';
import { assetsFor } from './assets.ts';

const NO_ART = { bytes: '<svg xmlns="http://www.w3.org/2000/svg"/>', extension: '.svg' };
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
  const file = (extension: string, type: string, text: string): File => {
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 12);
    return { path: `/kinds/${kind.id}/board-${hash}.${extension}`, type, text };
  };
  const { script, style } = kind.board.bundle;
  const [preact = ''] = assetsFor(['preact']).scripts;
  const files = {
    script: file('js', 'text/javascript', script.replaceAll(PAGE_PREACT, preact)),
    style: file('css', 'text/css', style),
  };
  boardFiles.set(kind, files);
  return files;
}

export function serveKindFiles(app: App, kinds: Kinds): void {
  const params = Type.Object({ kind: Type.String() });
  app.get('/kinds/:kind/art', { schema: { params } }, (request, reply) => {
    const { bytes, extension } = kinds.find(request.params.kind)?.art ?? NO_ART;
    return reply
      .type(imageTypes[extension] ?? '')
      .header('cache-control', 'max-age=3600')
      .send(bytes);
  });

  for (const { path, type, text } of kinds.all.flatMap((kind) =>
    Object.values(boardFilesOf(kind)),
  )) {
    let zipped: Buffer | undefined;
    app.get(path, ({ headers }, reply) => {
      reply.type(`${type}; charset=utf-8`);
      reply.headers({ 'cache-control': 'max-age=31536000, immutable', vary: 'accept-encoding' });
      if (!headers['accept-encoding']?.includes('gzip')) return reply.send(text);
      return reply.header('content-encoding', 'gzip').send((zipped ??= gzipSync(text)));
    });
  }
}
