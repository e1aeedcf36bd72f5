import { parseOwnJson } from '../protocol/json.ts';
import { Problem } from '../protocol/problem.ts';

export interface ClientOptions {
  /** Such as `http://localhost:4567`. A page of the server itself leaves it out. */
  server?: string;
  token?: string;
}

export interface Call {
  query?: Record<string, string | number | boolean | undefined>;
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Lets the request outlive the page that sent it. */
  keepalive?: boolean;
}

/** Calls the API. A refusal is thrown as a `Problem`, and a network failure as `fetch` throws it. */
export class Transport {
  readonly server: string;
  /** The token or the cookie, unless a browser keeps that. */
  readonly headers: Record<string, string>;

  constructor({ server = '', token }: ClientOptions = {}) {
    this.server = server.replace(/\/+$/, '');
    this.headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  /** `path` is what follows `/api`, in parts that are escaped here. */
  async call<Answer>(method: string, path: (string | number)[], call: Call = {}): Promise<Answer> {
    const { query = {}, body, headers, ...rest } = call;
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, String(value));
    }
    const address = `${this.server}/api/${path.map(encodeURIComponent).join('/')}`;
    const response = await fetch(search.size > 0 ? `${address}?${search.toString()}` : address, {
      ...rest,
      method,
      headers: { ...this.headers, ...(body && { 'content-type': 'application/json' }), ...headers },
      body: body && JSON.stringify(body),
    });

    // A browser keeps the session cookie itself and hides it; anywhere else it is kept here.
    const cookie = response.headers.get('set-cookie')?.split(';')[0];
    if (cookie) this.headers.cookie = cookie;
    if (!response.ok) throw await problemIn(response);
    return parseOwnJson<Answer>((await response.text()) || 'null');
  }
}

async function problemIn(response: Response): Promise<Problem> {
  const { status, statusText, headers } = response;
  const retryAfter = Number(headers.get('retry-after')) || undefined;
  // Anything else comes from a proxy, or from a server that is not Parlour.
  const { code, detail } = headers.get('content-type')?.startsWith('application/problem+json')
    ? parseOwnJson<Pick<Problem, 'code' | 'detail'>>(await response.text())
    : { code: 'unexpected-answer', detail: `The server answered ${status} ${statusText}` };
  return new Problem(status, code, detail, retryAfter);
}
