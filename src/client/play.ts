import type { Bot } from './bot.ts';
import type { KindName } from './built-in.ts';
import type { Client } from './client.ts';
import { KnownGames } from './known-games.ts';
import { checkAccess, PersistentClient } from './persistent.ts';
import { Rounds } from './rounds.ts';

/**
 * Plays every game that awaits the client's user, several at once, until `signal` aborts. It
 * serves the most urgent clock first, and begins only the timed games that it can keep up with.
 *
 * It uses one socket, or HTTP while it can have none, and outlasts a lost connection or a restart
 * of the server. When `choose` throws or its action is refused, it reports that and asks again, and
 * resigns the game after four tries. It fails only if the address is wrong at the start, the token
 * is refused, or `accepts` or `ended` throws.
 */
export function play<K extends string = KindName>(client: Client, bot: Bot<K>): Promise<void> {
  return playKnowing(new KnownGames<K>(), client, bot);
}

/** The same, for a caller that wants to see what the bot knows of its games, or add to it. */
export async function playKnowing<K extends string>(
  known: KnownGames<K>,
  client: Client,
  bot: Bot<K>,
): Promise<void> {
  const { signal, report = console.error } = bot;
  await checkAccess(client);
  if (signal?.aborted) return;

  const over = new AbortController();
  signal?.addEventListener('abort', () => over.abort(), { signal: over.signal });
  const persistent = new PersistentClient(client, over.signal, report);
  try {
    await new Promise((_resolve, fail) => new Rounds(persistent, bot, known, report, fail).start());
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    over.abort();
  }
}
