import type { Accounts } from '../accounts/accounts.ts';
import { lockCredentials } from '../accounts/logins.ts';
import { makePassword } from '../accounts/new-password.ts';
import { renameUser } from '../accounts/rename.ts';
import { foldUsername } from '../accounts/usernames.ts';
import type { Ledger } from '../play/ledger.ts';
import type { Lobby } from '../play/lobby.ts';
import type { Referee } from '../play/referee.ts';
import { endSecretGames } from '../play/secret-games.ts';
import type {
  Act,
  ManagedUser,
  PasswordReset,
  UserChange,
  UserFilter,
  UserPage,
} from '../protocol/admin.ts';
import { Problem, refused } from '../protocol/problem.ts';
import {
  adminIds,
  deleteAdminLinks,
  findManagedUser,
  searchUsers,
  setSuspended,
} from '../store/admin.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { setRole, type User } from '../store/users.ts';
import type { Actor, AdminLog } from './log.ts';

export interface PeopleServices {
  database: Database;
  accounts: Accounts;
  lobby: Lobby;
  ledger: Ledger;
  referee: Referee;
}

/** What an admin does to accounts. There is always an admin left, and none is ever suspended. */
export class People {
  constructor(
    private readonly services: PeopleServices,
    private readonly log: AdminLog,
  ) {}

  async search({ search = '', limit = 50, ...filter }: UserFilter): Promise<UserPage> {
    const { sql } = this.services.database;
    const rows = await searchUsers(sql, { ...filter, search: foldUsername(search) }, limit + 1);
    const shown = rows.slice(0, limit);
    return {
      users: shown.map(({ folded, ...user }) => user),
      next: rows.length > limit ? (shown.at(-1)?.folded ?? null) : null,
    };
  }

  async named(username: string): Promise<ManagedUser> {
    const { accounts, database } = this.services;
    return userWithId(database.sql, (await accounts.holderNamed(username)).id);
  }

  /** Makes all of the change, or none of it. */
  async change(by: Actor, username: string, change: UserChange): Promise<ManagedUser> {
    const { accounts, database } = this.services;
    const user = await accounts.holderNamed(username);
    return database.write(async (transaction) => {
      // Or a login that is under way would pass a suspension.
      await lockCredentials(transaction, user);
      return this.changeWithin(transaction, by, user.id, change);
    });
  }

  async changeWithin(
    transaction: Transaction,
    by: Actor,
    id: string,
    change: UserChange,
  ): Promise<ManagedUser> {
    const { sql } = transaction;
    await lockRoles(transaction);
    const before = await userWithId(sql, id);
    const { role = before.role, suspended = before.suspended } = change;
    const log = (act: Act, detail?: string): Promise<void> =>
      this.log.add(transaction, { by, act, subject: before.username, detail });

    if (role === 'admin' && suspended) {
      throw refused('is-admin', 'An account cannot be both an admin and suspended');
    }
    if (role !== before.role) {
      checkHasAccount(before, 'given a role');
      await checkNotLastAdmin(sql, id);
      await setRole(sql, id, role);
      if (role === 'admin') await deleteAdminLinks(sql);
      await log('set-role', role);
    }
    if (suspended !== before.suspended) {
      await setSuspended(sql, id, suspended);
      transaction.announce({ topic: 'credentials', key: id });
      await log(suspended ? 'suspend' : 'reinstate');
    }
    const username =
      change.username === undefined
        ? before.username
        : await renameUser(transaction, id, change.username);
    if (username !== before.username) await log('rename', username);
    transaction.announce({ topic: 'user', key: id });
    return { ...before, username, role, suspended };
  }

  /** Ends the user's sessions and tokens, and the games whose secrets the password would show. */
  async resetPassword(by: User, username: string): Promise<PasswordReset> {
    const { accounts } = this.services;
    const [user, password] = [await accounts.holderNamed(username), makePassword()];
    checkHasAccount(user, 'given a password');
    if (user.id === by.id)
      throw refused('own-account', 'Change your own password on your account page');
    await this.log.write({ by, act: 'reset-password', subject: user.username });
    await accounts.resetPassword(user, password);
    return { password, abortedGames: await endSecretGames(this.services, user) };
  }

  async remove(by: User, username: string): Promise<void> {
    const { accounts, database, lobby } = this.services;
    const user = await accounts.holderNamed(username);
    if (user.id === by.id)
      throw refused('own-account', 'Delete your own account on your account page');
    await database.write(async (transaction) => {
      await stepDown(transaction, user);
      await this.log.add(transaction, { by, act: 'remove-user', subject: user.username });
    });
    await lobby.removeUser(user);
  }
}

/** Makes changes of role and suspension take turns, on every node. */
export function lockRoles(transaction: Transaction): Promise<void> {
  return transaction.lock('roles');
}

/** Before an account is deleted, so that two admins who leave at once cannot both go. */
export async function stepDown(transaction: Transaction, { id }: User): Promise<void> {
  await lockRoles(transaction);
  if ((await findManagedUser(transaction.sql, id))?.role !== 'admin') return;
  await checkNotLastAdmin(transaction.sql, id);
  await setRole(transaction.sql, id, 'teacher');
  transaction.announce({ topic: 'user', key: id });
}

async function userWithId(sql: Sql, id: string): Promise<ManagedUser> {
  const user = await findManagedUser(sql, id);
  if (!user) throw new Problem(404, 'unknown-user', 'That account has just been deleted');
  return user;
}

async function checkNotLastAdmin(sql: Sql, id: string): Promise<void> {
  const [first, second] = await adminIds(sql);
  if (first !== id || second !== undefined) return;
  throw refused('last-admin', 'This is the only admin. Appoint another first.');
}

function checkHasAccount({ username, role }: Pick<User, 'username' | 'role'>, deed: string): void {
  if (role !== 'guest') return;
  throw refused('is-guest', `${username} is a guest, and must make an account to be ${deed}`);
}
