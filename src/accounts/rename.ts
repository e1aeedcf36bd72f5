import { findManagedUser, setUsername } from '../store/admin.ts';
import type { Transaction } from '../store/database.ts';
import { republishTournaments } from '../tournaments/change.ts';
import { guestName } from './guest-names.ts';
import { findClash } from './new-user.ts';
import { foldUsername, parseUsername } from './usernames.ts';

/** Nothing else stores the name, so it changes everywhere. Gives the spelling that is kept. */
export async function renameUser(
  transaction: Transaction,
  id: string,
  typed: string,
): Promise<string> {
  const { sql } = transaction;
  await transaction.lock('usernames');
  const isGuest = (await findManagedUser(sql, id))?.role === 'guest';
  const username = isGuest ? guestName(typed) : parseUsername(typed);
  // The old name goes first, so that the new one may differ from it only in case or look.
  await setUsername(sql, id, '', '');
  const clash = await findClash(sql, username);
  if (clash) throw clash;
  await setUsername(sql, id, username, foldUsername(username));
  await republishTournaments(transaction, id);
  transaction.announce({ topic: 'user', key: id });
  return username;
}
