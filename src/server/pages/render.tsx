import type { FastifyReply } from 'fastify';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import type { Problem } from '../../protocol/problem.ts';
import type { Summons } from '../../protocol/tournament.ts';
import { Document } from '../../web/document.tsx';
import { FormKey } from '../../web/post-form.tsx';
import { withStatus } from '../problems.ts';
import { assetsFor } from './assets.ts';
import { boardFilesOf, formStyleOf } from './kind-files.ts';
import { issueFormKey } from './repeated-posts.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Looked up for every page that a user asks for. */
    summons?: Summons | null;
    hasClasses?: boolean;
  }
}

export interface Page {
  title: string;
  /** The file in src/web/entries that brings the page to life, without its extension. */
  entry?: string;
  /** The name in the build's manifest of a stylesheet that only this page loads. */
  stylesheet?: string;
  /** After how many seconds a browser with no JavaScript asks for the page again. */
  refresh?: number;
  /** The kind whose board the page shows. */
  board?: HostedKind;
  /** The kinds among which its forms choose. */
  kinds?: Kinds;
  content: ComponentChildren;
}

export function sendPage(
  reply: FastifyReply,
  { title, entry, stylesheet, refresh, board, kinds, content }: Page,
): FastifyReply {
  const { login, guest, summons, hasClasses, url } = reply.request;
  const assets = assetsFor(entry ? ['site', entry] : ['site'], stylesheet);
  if (board) assets.stylesheets.push(boardFilesOf(board).style.path);
  if (kinds) assets.stylesheets.push(formStyleOf(kinds).path);
  const html = renderToString(
    <FormKey.Provider value={issueFormKey(reply)}>
      <Document
        title={title}
        user={login ? { ...login.user, hasClasses } : (guest ?? null)}
        url={url}
        assets={assets}
        summons={summons ?? null}
        refresh={refresh}
      >
        {content}
      </Document>
    </FormKey.Provider>,
  );
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(`<!doctype html>${html}`);
}

export function sendProblemPage(reply: FastifyReply, problem: Problem): FastifyReply {
  const { method, url } = reply.request;
  if (problem.code === 'not-logged-in' || problem.code === 'guest') {
    const next = method === 'GET' ? `?next=${encodeURIComponent(url)}` : '';
    return reply.redirect(`/login${next}`, 303);
  }
  const title = problem.status === 404 ? 'Not found' : 'That did not work';
  const content = (
    <section class="card narrow stack">
      <h1>{title}</h1>
      <p>{problem.detail}</p>
      <p>
        <a href="/">Back to the home page</a>
      </p>
    </section>
  );
  return sendPage(withStatus(reply, problem), { title, content });
}
