import { IncomingMessage } from 'node:http';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifySchemaCompiler,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import { type TSchema, Type } from 'typebox';
import { fromText, makeParser } from '../protocol/parse.ts';
import { Problem } from '../protocol/problem.ts';
import type { WaitOptions } from '../store/notices.ts';

/** The most that a request body or a socket frame may hold. */
export const MOST_BYTES = 16 * 1024;

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

export function asksForSocket({ headers }: Pick<IncomingMessage, 'headers'>): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/**
 * Java's client and `curl --http2` offer an upgrade to HTTP/2 with ordinary requests, and Node
 * would hand every one of them to the WebSocket server.
 */
export class HttpRequest extends IncomingMessage {
  get upgrade(): boolean {
    return asksForSocket(this) && this.method === 'GET';
  }

  set upgrade(_offered: unknown) {
    // Node sets this from the headers, which the getter reads for itself.
  }
}

/** Checks each part of a request against its route's schema. A missing body counts as `{}`. */
export const compileValidator: FastifySchemaCompiler<TSchema> = ({ schema, httpPart }) => {
  const parse = makeParser(schema, `The ${httpPart ?? 'request'}`);
  const isText = (httpPart === 'querystring' || httpPart === 'params') && Type.IsObject(schema);
  return (input: unknown) => {
    try {
      return { value: parse(isText ? fromText(schema, input) : (input ?? {})) };
    } catch (error) {
      if (error instanceof Problem) return { error };
      throw error;
    }
  };
};

/** Takes a stray `%` for itself, so that a mangled link gets the same 404 as any wrong one. */
export function decodable(url: string): string {
  if (!url.includes('%')) return url;
  const [path = ''] = url.split('?');
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll('%', '%25') + url.slice(path.length);
  }
}

/** How long to hold a request: as long as it asks, unless its sender hangs up first. */
export function waitOptions({ request, raw: response }: FastifyReply, seconds = 0): WaitOptions {
  const { slot, socket } = request;
  // A response that is queued behind another does not close with its connection.
  return { seconds: socket.destroyed ? 0 : seconds, outlet: response, slot };
}
