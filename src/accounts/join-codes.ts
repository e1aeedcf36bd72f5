import type { CodeSort } from '../protocol/join.ts';
import { Problem } from '../protocol/problem.ts';
import type { Database, Transaction } from '../store/database.ts';
import { randomText } from '../store/ids.ts';
import {
  deleteCode,
  extendCode,
  findCode,
  insertCode,
  isKnownAt,
  markKnownAt,
  type StoredCode,
  type Target,
} from '../store/join-codes.ts';
import type { Limit } from './limits.ts';
import { hashSecret } from './logins.ts';

/** No vowels, so that no code is a word, and none of 0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B or U V. */
const ALPHABET = '3479CDFHJKMNPRTWXY';
const LENGTH = 8;
const DAY = 24 * 60 * 60 * 1000;
const LIFETIMES: Record<CodeSort, number> = { game: DAY, tournament: DAY, class: 14 * DAY };

/** What someone offers as a code, and from where. */
export interface Attempt {
  code: string;
  /** From the code's link. */
  key?: string;
  address: string;
}

/** Short codes, each of which leads to a game, a tournament or a class until it expires. */
export class JoinCodes {
  constructor(
    private readonly database: Database,
    private readonly wrongCodes: Limit,
    private readonly now: () => number,
  ) {}

  /** The target's code, to be shown at `address`. It is made or extended if need be. */
  async issue(target: Target, address: string): Promise<StoredCode> {
    const current = await this.current(target);
    const isFresh = current && current.expiresAt - this.now() > LIFETIMES[target.sort] / 2;
    const stored = isFresh
      ? current
      : await this.database.write((transaction) => renew(transaction, target, this.now()));
    if (!(await this.isKnown(stored, address))) await this.markKnown(stored, address);
    return stored;
  }

  current(target: Target): Promise<StoredCode | undefined> {
    return findCode(this.database.sql, target, this.now());
  }

  /**
   * An address that has guessed too often is refused right codes as well as wrong ones, or the limit
   * would hide nothing. But a class shares an address, so that never goes for a code's link, nor
   * for a code that someone at the address has already been shown or has given.
   */
  async resolve({ code, key, address }: Attempt): Promise<StoredCode> {
    const plain = code
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
    const stored = await findCode(this.database.sql, plain, this.now());
    if (stored && (await this.isKnown(stored, address))) return stored;
    if (!stored) {
      this.wrongCodes.spend(address);
      throw unknownCode();
    }
    if (key !== stored.key) this.wrongCodes.check(address);
    await this.markKnown(stored, address);
    return stored;
  }

  private isKnown({ code }: StoredCode, address: string): Promise<boolean> {
    return isKnownAt(this.database.sql, code, hashSecret(address));
  }

  private markKnown({ code }: StoredCode, address: string): Promise<void> {
    return this.database.write(({ sql }) => markKnownAt(sql, code, hashSecret(address)));
  }
}

export function unknownCode(): Problem {
  const detail = 'That code is wrong, or has expired. Check it, or ask for a new one.';
  return new Problem(404, 'unknown-code', detail);
}

/** As people see it, in two halves. */
export function spellCode({ code }: StoredCode): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}

async function renew(transaction: Transaction, target: Target, now: number): Promise<StoredCode> {
  const { sql } = transaction;
  await transaction.lock(`code of ${target.id}`);
  const expiresAt = now + LIFETIMES[target.sort];
  const current = await findCode(sql, target, now);
  if (current) {
    await extendCode(sql, current.code, expiresAt);
    return { ...current, expiresAt };
  }
  await deleteCode(sql, target);
  for (;;) {
    const made = { ...target, code: randomText(LENGTH, ALPHABET), key: randomText(8), expiresAt };
    if (await insertCode(sql, made)) return made;
  }
}
