import type { CodeSort } from '../../protocol/join.ts';

export interface JoinCodeTables {
  join_codes: {
    code: string;
    /** Goes with the code in its link, and shows that it was not guessed. */
    key: string;
    sort: CodeSort;
    target_id: string;
    expires_at: number;
  };
  /** The addresses, hashed, at which a code has been shown or rightly given. */
  code_addresses: { code: string; address_hash: string };
}
