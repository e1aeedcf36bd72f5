import type { Generated } from 'kysely';
import type { Role } from '../../protocol/account.ts';

export interface AccountTables {
  users: {
    id: string;
    username: string;
    /** The form in which usernames are compared. */
    folded: string;
    /** The forms in which names that pass for each other are equal. */
    look: Generated<string>;
    small_look: Generated<string>;
    /** `null` for the computer, which never logs in. */
    password_hash: string | null;
    bot: boolean;
    role: Generated<Role>;
    /** Their last request, to within a minute, or `null` if they have made none. */
    seen_at: number | null;
    /** While it is set, the user's sessions and tokens are kept, and count for nothing. */
    suspended: Generated<boolean>;
  };
  /** The accounts that `import-users` made, each with the folded login that its list gave. */
  imported_users: { user_id: string; login: string };
  /** A token has a name and lasts until revoked; a browser's session has none and expires. */
  credentials: {
    id: string;
    user_id: string;
    secret_hash: string;
    name: string | null;
    created_at: number;
    expires_at: number | null;
  };
}
