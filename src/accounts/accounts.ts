import type { Credentials, PasswordChange } from '../protocol/account.ts';
import { Problem, refused } from '../protocol/problem.ts';
import { boundedCache } from '../store/bounded-cache.ts';
import { deleteCredentials } from '../store/credentials.ts';
import type { Database, Transaction } from '../store/database.ts';
import { Queues } from '../store/queues.ts';
import { findUser, setBot, setPasswordHash, type StoredUser, type User } from '../store/users.ts';
import { upgradeGuest } from './guests.ts';
import type { Limits } from './limits.ts';
import { lockCredentials, lockPassword, type Login } from './logins.ts';
import { addUser, newMember } from './new-user.ts';
import { hashPassword, isMadePassword, passwordMatches, wrongCredentials } from './passwords.ts';
import { foldUsername, isComputer, parseUsername } from './usernames.ts';

const MOST_WAITING_ATTEMPTS = 100;

export class Accounts {
  private readonly attempts = new Queues();
  /** Attempts for each username from each address, until it has rested for five minutes. */
  private readonly recentAttempts = boundedCache<number>(50_000, { ttl: 300_000 });

  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
    readonly signUpIsOpen: boolean,
  ) {}

  /**
   * A caller who is a guest becomes the new member, and so keeps their games. `vouch` stands or falls
   * with the account, and admits it even where sign-up is closed.
   */
  async signUp(
    credentials: Credentials,
    address: string,
    caller?: User,
    vouch?: (transaction: Transaction, member: User) => Promise<void>,
  ): Promise<StoredUser> {
    if (!this.signUpIsOpen && !vouch) {
      const detail = 'Sign-up is closed here. Ask whoever runs this server for an account.';
      throw new Problem(403, 'signup-closed', detail);
    }
    const user = newMember(parseUsername(credentials.username));
    this.limits.signUps.spend(address);
    const passwordHash = await hashPassword(credentials.password, `sign-ups from ${address}`);
    const isUpgrade = caller?.role === 'guest';
    const member = { ...user, id: isUpgrade ? caller.id : user.id, passwordHash };
    await this.database.write(async (transaction) => {
      await (isUpgrade ? upgradeGuest : addUser)(transaction, member);
      await vouch?.(transaction, member);
    });
    return member;
  }

  async authenticate(credentials: Credentials, address: string): Promise<StoredUser> {
    const user = await this.check(credentials, address);
    if (!user) throw wrongCredentials();
    return user;
  }

  /** For the changes that a borrowed browser or a leaked token must not be enough for. */
  async confirmPassword(
    { username }: User,
    password: string,
    address: string,
  ): Promise<StoredUser> {
    const user = await this.check({ username, password }, address);
    if (!user) throw wrongPassword();
    return user;
  }

  /** Ends every login but this one. Gives the number of tokens that it ended. */
  async changePassword(login: Login, change: PasswordChange, address: string): Promise<number> {
    const user = await this.confirmPassword(login.user, change.password, address);
    const passwordHash = await hashPassword(
      change.newPassword,
      `changes from ${address}`,
      'newPassword',
    );
    return this.database.write(async (transaction) => {
      // Or a thief's change that was under way would undo the owner's.
      if (!(await lockPassword(transaction, user))) throw wrongPassword();
      const kept = { credentialId: login.credentialId, tokens: change.keepTokens };
      return replacePassword(transaction, user, passwordHash, kept);
    });
  }

  /** For whoever runs the server. Ends every login, and gives the number of tokens that it ended. */
  async resetPassword(user: User, password: string, keepTokens = false): Promise<number> {
    const passwordHash = await hashPassword(password, 'commands');
    return this.database.write(async (transaction) => {
      await lockCredentials(transaction, user);
      return replacePassword(transaction, user, passwordHash, { tokens: keepTokens });
    });
  }

  markAsBot(user: User, bot: boolean): Promise<void> {
    return this.database.write(async (transaction) => {
      await setBot(transaction.sql, user.id, bot);
      transaction.announce({ topic: 'user', key: user.id });
    });
  }

  async named(username: string): Promise<User> {
    const stored = await this.find(username);
    if (stored)
      return { id: stored.id, username: stored.username, bot: stored.bot, role: stored.role };
    throw new Problem(404, 'unknown-user', `There is no user named "${username.trim()}"`);
  }

  /** Any user but the computer, whose accounts are nobody's to change. */
  async holderNamed(username: string): Promise<User> {
    const user = await this.named(username);
    if (isComputer(user)) throw refused('username-reserved', `${user.username} is the computer`);
    return user;
  }

  /** Attempts take turns, so that a burst cannot outrun the count of failures. */
  private check({ username, password }: Credentials, address: string): Promise<StoredUser | null> {
    const key = `${address} ${foldUsername(username).slice(0, 200)}`;
    if (this.attempts.length(key) >= MOST_WAITING_ATTEMPTS) {
      const detail = `The limit is ${MOST_WAITING_ATTEMPTS} logins at once for one username`;
      throw new Problem(429, 'too-fast', detail, 1);
    }
    return this.attempts.run(key, async () => {
      this.limits.logins.check(key);
      const stored = await this.find(username);
      // A class shares an address. Guesses cannot find a slip's password, and must not block it.
      if (!isMadePassword(stored?.passwordHash)) this.limits.failedLogins.check(key);
      if (
        stored?.passwordHash &&
        (await passwordMatches(stored.passwordHash, password, address, this.countAttempt(key)))
      ) {
        this.limits.logins.spend(key);
        return stored;
      }
      this.limits.failedLogins.spend(key);
      return null;
    });
  }

  /**
   * Addresses take turns at hashing. A class shares one, so there whoever has made the fewest
   * attempts goes first, and accounts that log in over and over wait behind their classmates.
   */
  private countAttempt(key: string): number {
    const attempts = (this.recentAttempts.get(key) ?? 0) + 1;
    this.recentAttempts.set(key, attempts);
    return attempts;
  }

  private async find(username: string): Promise<StoredUser | undefined> {
    // PostgreSQL refuses text that holds a NUL, and no username does.
    if (username.includes('\0')) return undefined;
    return findUser(this.database.sql, foldUsername(username));
  }
}

async function replacePassword(
  transaction: Transaction,
  { id }: User,
  passwordHash: string,
  kept: { credentialId?: string; tokens?: boolean },
): Promise<number> {
  const { sql } = transaction;
  transaction.announce({ topic: 'credentials', key: id });
  await setPasswordHash(sql, id, passwordHash);
  await deleteCredentials(sql, id, 'sessions', kept.credentialId);
  return kept.tokens ? 0 : deleteCredentials(sql, id, 'tokens', kept.credentialId);
}

function wrongPassword(): Problem {
  return new Problem(403, 'wrong-password', 'That is not your current password');
}
