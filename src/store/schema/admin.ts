import type { Generated } from 'kysely';
import type { Act } from '../../protocol/admin.ts';

export interface AdminTables {
  /** Names are kept as text, so that an entry outlasts what it tells of. */
  admin_log: {
    serial: Generated<number>;
    at: number;
    admin: string | null;
    act: Act;
    subject: string;
    detail: string | null;
  };
  /** The links that servers have printed since there was last an admin. */
  admin_links: { serial: Generated<number>; secret_hash: string };
}
