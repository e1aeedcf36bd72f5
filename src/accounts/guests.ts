import { randomInt } from 'node:crypto';
import { Problem, refused } from '../protocol/problem.ts';
import { deleteCredentials } from '../store/credentials.ts';
import type { Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { countGuests, hasJoinedGame, hasJoinedTournament, replaceGuest } from '../store/guests.ts';
import { isId, makeId } from '../store/ids.ts';
import { insertUser, type StoredUser, type User } from '../store/users.ts';
import { republishTournaments } from '../tournaments/change.ts';
import { guestName } from './guest-names.ts';
import { issue, lockCredentials } from './logins.ts';
import { findClash } from './new-user.ts';
import { foldUsername } from './usernames.ts';

const MOST_GUESTS = 10_000;
/** So many namesakes are numbered in order. The rest draw a number, which takes fewer looks. */
const NUMBERED_IN_ORDER = 20;

/** Gives the guest and the secret of their one session. */
export async function addGuest(
  transaction: Transaction,
  name: string,
  now: number,
): Promise<{ user: User; secret: string }> {
  const { sql } = transaction;
  let username = guestName(name);
  await transaction.lock('usernames');
  if ((await countGuests(sql)) >= MOST_GUESTS) {
    const detail = `The limit is ${MOST_GUESTS.toLocaleString('en')} guests on one server. Log in or sign up to join.`;
    throw refused('too-many-guests', detail);
  }
  for (let number = 2; await findClash(sql, username); number++) {
    username = guestName(name, number <= NUMBERED_IN_ORDER ? number : randomInt(100_000));
  }
  const user: User = { id: makeId(), username, bot: false, role: 'guest' };
  await insertUser(sql, { ...user, passwordHash: null }, foldUsername(username));
  return { user, secret: (await issue(sql, user, null, now)).token };
}

/** Makes a member of the guest who has the same id, and so keeps their games. */
export async function upgradeGuest(transaction: Transaction, member: StoredUser): Promise<void> {
  const { sql } = transaction;
  await transaction.lock('usernames');
  await lockCredentials(transaction, member);
  const clash = await findClash(sql, member.username);
  if (clash) throw clash;
  if (!(await replaceGuest(sql, member, foldUsername(member.username)))) {
    throw new Problem(401, 'not-logged-in', 'This guest has just signed up, or been removed');
  }
  await deleteCredentials(sql, member.id, 'sessions');
  await republishTournaments(transaction, member.id);
  transaction.announce({ topic: 'credentials', key: member.id });
  transaction.announce({ topic: 'user', key: member.id });
}

export function ratedNeedsAccount(): Problem {
  return refused('rated-game', 'A rated game needs an account, since guests are unrated.');
}

/** Nobody can put a guest into a game or a tournament by naming them. */
export function checkNotGuest(named: User): void {
  if (named.role !== 'guest') return;
  throw refused('named-guest', `${named.username} can join only by a link or a code`);
}

export function guestsOnlyPlay(): Problem {
  const detail = 'A guest sees only the games and tournaments that they have joined.';
  return new Problem(403, 'guest', `${detail} Make an account for the rest.`);
}

/** Refuses a guest who has no part in the game or tournament. */
export async function checkJoined(
  sql: Sql,
  user: User,
  { sort, id }: { sort: 'game' | 'tournament'; id: string },
): Promise<void> {
  const hasJoined = sort === 'game' ? hasJoinedGame : hasJoinedTournament;
  if (!isId(id) || !(await hasJoined(sql, user.id, id))) throw guestsOnlyPlay();
}
