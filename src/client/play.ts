import type { Bot } from './bot.ts';
import type { KindName } from './built-in.ts';
import type { Client } from './client.ts';
import { checkAccess, PersistentClient } from './persistent.ts';
import { Rounds } from './rounds.ts';

/**
 * Plays every game that awaits the client's user, several at once, until `signal` aborts. It
 * serves the most urgent clock first, and begins only the timed games that it can keep up with.
 *
 * It outlasts a lost connection or a restart of the server. When `choose` throws or its action is
 * refused, it reports that and asks again, and resigns the game after four tries. It fails only if
 * the address is wrong at the start, or the token is refused.
 */
export async function play<K extends string = KindName>(
  client: Client,
  bot: Bot<K>,
): Promise<void> {
  const { signal, report = console.error } = bot;
  await checkAccess(client);
  if (signal?.aborted) return;

  const over = new AbortController();
  signal?.addEventListener('abort', () => over.abort(), { signal: over.signal });
  const rounds = new Rounds(new PersistentClient(client, over.signal, report), bot, report);
  try {
    await new Promise((_resolve, fail) => void rounds.keepPlaying(fail).catch(fail));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    over.abort();
  }
}
