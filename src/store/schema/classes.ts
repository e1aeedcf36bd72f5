import type { Generated } from 'kysely';
import type { ListCell } from '../../protocol/class.ts';
import type { Json } from './columns.ts';

export interface ClassTables {
  classes: {
    id: string;
    name: string;
    archived: boolean;
    created_at: number;
    /** Since when it has had no teacher. */
    orphaned_at: number | null;
    /** How many accounts its code has made while sign-up was closed. */
    sign_ups: Generated<number>;
  };
  class_teachers: { class_id: string; user_id: string };
  students: {
    class_id: string;
    user_id: string;
    /** False for an older account that a list names, until its holder agrees. */
    joined: boolean;
    /** They said no, or left. The row stays, or leaving would wipe their marks and attempts. */
    declined: Generated<boolean>;
    /** Whether this class's list created the account. */
    managed: boolean;
    /** This and `list_cells` are for the class's teachers alone. */
    real_name: string | null;
    list_cells: Json<ListCell[]>;
  };
  /** A slip that can still be printed. It goes with its token, and with the login that made it. */
  slips: {
    token_id: string;
    class_id: string;
    issuer_id: string;
    /** With the secret of the issuer's session or token. */
    encrypted: string;
    created_at: number;
  };
  /** Accounts that a teacher has deleted, until their games have been wound up. */
  removals: { user_id: string; username: string };
}
