import { Client } from '../../../client/client.ts';
import type { Call } from '../../../client/transport.ts';
import type { Company, FullBoard } from '../../../engine/board.ts';
import type { Update } from '../../../protocol/game.ts';
import { GameSession } from '../../../web/game/session.ts';
import { tabLive } from '../../../web/live/live.ts';
import { persist } from '../../../web/live/persist.ts';
import { keepPolling } from '../../../web/live/poll.ts';

/** One game, from the program's seat and, if the pupil is its opponent, from theirs. */
export interface Sides {
  program: GameSession;
  hand: GameSession | null;
}

/** The other seat has the same routes, under `/api/by-hand`. */
class HandClient extends Client {
  override call<Answer>(method: string, path: (string | number)[], call?: Call): Promise<Answer> {
    return super.call(method, ['by-hand', ...path], call);
  }
}

/** Either side of a game against oneself, in which neither is called by a username. */
class OwnSession extends GameSession {
  override get company(): Company {
    return { viewer: this.summary.seat, names: ['Your program', 'Your hand'] };
  }
}

interface Opening {
  board: FullBoard;
  gameId: string;
  username: string;
  /** Ends the following. */
  stop: AbortSignal;
}

/** Fetches the game so far, however long the line is down, and keeps up with it. */
export async function openSides({ board, gameId, username, stop }: Opening): Promise<Sides> {
  const fetchAll = (client: Client, summary?: true): Promise<Required<Update>> =>
    persist(
      (signal) => client.call('GET', ['games', gameId, 'events'], { query: { summary }, signal }),
      { stop },
    );
  const handClient = new HandClient();
  const own = await fetchAll(new Client(), true);
  // A player whose account has gone has no name either, and then the server refuses.
  const mayBeByHand = own.summary.game.seats[1]?.username === null;
  const other = mayBeByHand ? await fetchAll(handClient).catch(() => null) : null;
  stop.throwIfAborted();

  const Session = other ? OwnSession : GameSession;
  const program = new Session(board, own.summary, own.events, username);
  stop.addEventListener('abort', program.follow(tabLive()));
  if (!other) return { program, hand: null };

  // Its unanswered moves are stored apart, or the program's side would send them after a reload.
  const hand = new Session(board, other.summary, other.events, `${username}:hand`, handClient);
  hand.outbox.resume();
  void keepPolling(
    {
      ask: async (waiting) =>
        hand.receive(await handClient.events(gameId, { after: hand.cursor, ...waiting })),
      refused: (problem) => hand.fail(problem),
    },
    stop,
  );
  return { program, hand };
}
