// Programs that stay connected from game to game, and are handed each turn with its view.
import { setMaxListeners } from 'node:events';
import { Client, play } from '../../src/client/index.ts';
import type { Pov, Tail } from '../../src/protocol/game.ts';
import { type Caller, fetchJson } from '../support/wire.ts';
import { endsGame, postDrop } from './followers.ts';
import type { Seating, Transport } from './parlour.ts';

const TURNS = '/api/turns?kind=connect-four&wait=30';

interface Turns {
  games: Pov[];
}

type Program = (caller: Caller, mind: Mind, signal: AbortSignal) => Promise<void>;

/** The shipped client. */
export function withPlay(): Transport {
  return bots(({ url, token }, mind, signal) =>
    play(new Client({ server: url, token }), {
      kind: 'connect-four',
      signal,
      choose: async (turn) => ({ type: 'drop', column: await mind.choose(turn) }),
      ended: ({ id, turns }) => mind.end(id, turns),
      report: (message) => mind.fail(new Error(message)),
    }),
  );
}

/** HTTP alone: it asks for its turns, and acts. */
export function withTwoRequests(): Transport {
  return bots(async (caller, mind, signal) => {
    while (!signal.aborted) {
      for (const game of (await fetchJson<Turns>(caller, TURNS)).games) {
        const { events } = await postDrop(
          caller,
          game.id,
          await mind.choose(game),
          `turns=${game.turns}`,
        );
        if (endsGame(events)) mind.end(game.id, game.turns + 1);
      }
    }
  });
}

/** HTTP alone, as the Python starters play: the answer to an action brings the next turn. */
export function withOneRequest(): Transport {
  return bots(async (caller, mind, signal) => {
    let games: Pov[] = [];
    while (!signal.aborted) {
      const [game] = games.length > 0 ? games : (await fetchJson<Turns>(caller, TURNS)).games;
      if (!game) continue;
      const query = `turns=${game.turns}&wait=30&next=any&kind=connect-four`;
      const answer = await postDrop<Tail & Turns>(caller, game.id, await mind.choose(game), query);
      if (endsGame(answer.events)) mind.end(game.id, game.turns + 1);
      games = answer.games;
    }
  });
}

/** Runs the program once for each user on each node. */
function bots(program: Program): Transport {
  const minds = new Map<string, Mind>();
  let running = new AbortController();
  const mindOf = (caller: Caller): Mind => {
    const key = `${caller.url} ${caller.token}`;
    const known = minds.get(key);
    if (known) return known;
    const [mind, { signal }] = [new Mind(), running];
    minds.set(key, mind);
    setMaxListeners(0, signal);
    program(caller, mind, signal).catch((error: unknown) => mind.fail(error));
    return mind;
  };
  return {
    async connect(seating) {
      const mind = mindOf(seating.caller);
      await mind.sit(seating);
      return { drop: (column) => mind.drop(column), close: () => mind.leave() };
    },
    stop() {
      running.abort();
      running = new AbortController();
      minds.clear();
    },
  };
}

/** Stands in for a bot's thinking: it tells the wave of a turn, and waits for the wave's column. */
class Mind {
  drop: (column: number) => void = () => undefined;
  private seating?: Seating;
  private begin = (): void => undefined;
  /** The bot may be given the empty board before the game's creator has heard its id. */
  private begun = this.nextBeginning();

  async sit(seating: Seating): Promise<void> {
    this.seating = seating;
    if (seating.seat === 0) await this.begun;
    this.begun = this.nextBeginning();
  }

  leave(): void {
    this.seating = undefined;
  }

  choose({ turns }: Pick<Pov, 'turns'>): Promise<number> {
    return new Promise((drop) => {
      this.drop = drop;
      if (turns === 0) this.begin();
      else this.seating?.players.see(this.seating.seat, turns, false);
    });
  }

  /** Whichever player hears of the ending first tells it for both. */
  end(gameId: string, turns: number): void {
    if (this.seating?.gameId === gameId) this.seating.players.see(turns % 2, turns, true);
  }

  fail(error: unknown): void {
    this.seating?.players.fail(error);
  }

  private nextBeginning(): Promise<void> {
    return new Promise((begin) => (this.begin = begin));
  }
}
