import { type Call, Transport } from '../../../client/transport.ts';

/** Well within the server's limit for one user, which the pupil's page shares. */
const MS_BETWEEN_REQUESTS = 7;

/** Says with every request that a program sends it, and keeps to a pace. */
export class ProgramTransport extends Transport {
  private freeAt = 0;

  override async call<Answer>(
    method: string,
    path: (string | number)[],
    call: Call = {},
  ): Promise<Answer> {
    const delayMs = Math.max(0, this.freeAt - performance.now());
    this.freeAt = performance.now() + delayMs + MS_BETWEEN_REQUESTS;
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    return super.call(method, path, { ...call, query: { ...call.query, program: true } });
  }
}
