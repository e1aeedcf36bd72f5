import type { KindName } from '../games/kinds.ts';
import type { Client } from './client.ts';
import { checkAccess, PersistentClient } from './persistent.ts';
import { type Player, resign, takeTurn, type Turn } from './turn.ts';
import type { ActionOf } from './types.ts';

export interface Bot<K extends KindName = KindName> {
  /** Plays only this kind. Without it, `choose` is asked about every kind. */
  kind?: K;
  /** Gives the action for a game that awaits the bot. Calls for different games may overlap. */
  choose: (turn: Turn<K>) => ActionOf<K> | Promise<ActionOf<K>>;
  /** Stops the bot, and leaves its games as they stand. */
  signal?: AbortSignal;
  /** Told of faults, resignations and outages. By default they go to standard error. */
  report?: (message: string) => void;
}

const WAIT_SECONDS = 20;
/** The server will not wait while a game awaits us, so a slow `choose` means asking now and then. */
const LOOK_EVERY_MS = 250;
/** Moving a ship or asking for a hint is always legal, so a bot could do it for ever. */
const MOST_ACTIONS_IN_A_TURN = 100;

/**
 * Plays every game that awaits the client's user, several at once, until `signal` aborts.
 *
 * It outlasts a lost connection or a restart of the server. When `choose` throws or its action is
 * refused, it reports that and asks again, and resigns the game after four tries. It fails only if
 * the address is wrong at the start, or the token is refused.
 */
export async function play<K extends KindName>(client: Client, bot: Bot<K>): Promise<void> {
  const { kind, choose, signal, report = console.error } = bot;
  await checkAccess(client);
  if (signal?.aborted) return;

  const over = new AbortController();
  signal?.addEventListener('abort', () => over.abort(), { signal: over.signal });
  const player = { client: new PersistentClient(client, over.signal, report), choose, report };
  try {
    await new Promise((_resolve, fail) => void keepPlaying(player, kind, fail).catch(fail));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    over.abort();
  }
}

async function keepPlaying<K extends KindName>(
  player: Player<K>,
  kind: K | undefined,
  fail: (error: unknown) => void,
): Promise<never> {
  const busy = new Set<string>();
  /** How often each game has been acted in since its count of turns last changed. */
  const streaks = new Map<string, { turns: number; actions: number }>();
  let wake = (): void => undefined;

  const begin = async (turn: Turn<K>): Promise<void> => {
    const { id, turns } = turn;
    const streak = streaks.get(id);
    const actions = streak?.turns === turns ? streak.actions : 0;
    streaks.set(id, { turns, actions: actions + 1 });
    busy.add(id);
    if (actions < MOST_ACTIONS_IN_A_TURN) await takeTurn(player, turn);
    else await resign(player, turn, `${actions} actions in a row did not move the game on`);
    busy.delete(id);
    wake();
  };

  for (;;) {
    // What the server says of these games may be out of date by the time that it arrives.
    const stale = new Set(busy);
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const games = await player.client.turns({ kind, wait: WAIT_SECONDS });

    const awaiting = new Set(games.map(({ id }) => id));
    for (const id of streaks.keys()) if (!awaiting.has(id)) streaks.delete(id);
    for (const game of games) {
      if (game.seat !== null && !stale.has(game.id))
        begin({ ...game, seat: game.seat }).catch(fail);
    }
    if (games.length > 0) await Promise.race([woken, player.client.pause(LOOK_EVERY_MS)]);
  }
}
