import type { Client } from '../client/client.ts';
import type { KindDescription } from '../protocol/kind.ts';

/** The kinds that the server hosts, as far as the runner has learnt them. */
export class ServerKinds {
  all: KindDescription[] = [];

  constructor(private readonly client: Client) {}

  /** Without an id, the first. It asks the server about one that is new to it, as after a restart. */
  async get(id?: string): Promise<KindDescription> {
    const find = (): KindDescription | undefined =>
      this.all.find((kind) => id === undefined || kind.id === id);
    if (!find()) this.all = await this.client.kinds();
    const kind = find();
    if (kind) return kind;
    throw new Error(`--kind must be one of: ${this.all.map((each) => each.id).join(', ')}`);
  }
}
