import type { Json } from './columns.ts';

export interface ActivityTables {
  /** A server's lease on its rows of `programs`, so that one write renews them all. */
  nodes: {
    id: string;
    /** In play time. */
    expires_at: number;
    renewed_at: number;
  };
  /** The users who have a program connected to a node, and what each connection says it plays. */
  programs: { node_id: string; user_id: string; kinds: Json<string[]> };
}
