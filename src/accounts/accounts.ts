import type { Credentials, PasswordChange } from '../shapes/account.ts';
import { Problem, refused } from '../shapes/problem.ts';
import { deleteSessions } from '../store/credentials.ts';
import type { Database } from '../store/database.ts';
import { makeId } from '../store/ids.ts';
import { Queues } from '../store/queues.ts';
import {
  findUser,
  insertUser,
  setBot,
  setPasswordHash,
  type StoredUser,
  type User,
} from '../store/users.ts';
import type { Limits } from './limits.ts';
import type { Login } from './logins.ts';
import { hashPassword, passwordMatches, wrongCredentials } from './passwords.ts';
import { foldUsername, isComputer, parseUsername } from './usernames.ts';

const MOST_WAITING_ATTEMPTS = 100;

export class Accounts {
  private readonly attempts = new Queues();

  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
    readonly signUpIsOpen: boolean,
  ) {}

  async signUp(credentials: Credentials, address: string): Promise<StoredUser> {
    if (!this.signUpIsOpen) {
      const detail = 'Sign-up is closed here. Ask whoever runs this server for an account.';
      throw new Problem(403, 'signup-closed', detail);
    }
    const user = { id: makeId(), username: parseUsername(credentials.username), bot: false };
    this.limits.signUps.spend(address);
    const passwordHash = await hashPassword(credentials.password);
    const inserted = await this.database.write(({ sql }) =>
      insertUser(sql, { ...user, passwordHash }, foldUsername(user.username)),
    );
    if (!inserted) throw refused('username-taken', `The username "${user.username}" is taken`);
    return { ...user, passwordHash };
  }

  async authenticate(credentials: Credentials, address: string): Promise<StoredUser> {
    const user = await this.check(credentials, address);
    if (!user) throw wrongCredentials();
    return user;
  }

  /** For the changes that a borrowed browser or a leaked token must not be enough for. */
  async confirmPassword({ username }: User, password: string, address: string): Promise<void> {
    if (await this.check({ username, password }, address)) return;
    throw new Problem(403, 'wrong-password', 'That is not your current password');
  }

  async changePassword(login: Login, change: PasswordChange, address: string): Promise<void> {
    await this.confirmPassword(login.user, change.password, address);
    await this.setPassword(login.user, change.newPassword, login.credentialId);
  }

  /** Ends every session but the one named. Tokens stay. */
  async setPassword(user: User, newPassword: string, keptSessionId?: string): Promise<void> {
    const passwordHash = await hashPassword(newPassword, 'newPassword');
    await this.database.write(async (transaction) => {
      await transaction.lock(`password of ${user.id}`);
      await setPasswordHash(transaction.sql, user.id, passwordHash);
      await deleteSessions(transaction.sql, user.id, keptSessionId);
      transaction.announce({ topic: 'credentials', key: user.id });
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
    if (stored) return { id: stored.id, username: stored.username, bot: stored.bot };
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
      this.limits.failedLogins.check(key);
      const stored = await this.find(username);
      if (stored?.passwordHash && (await passwordMatches(stored.passwordHash, password))) {
        return stored;
      }
      this.limits.failedLogins.spend(key);
      return null;
    });
  }

  private async find(username: string): Promise<StoredUser | undefined> {
    // PostgreSQL refuses text that holds a NUL, and no username does.
    if (username.includes('\0')) return undefined;
    return findUser(this.database.sql, foldUsername(username));
  }
}
