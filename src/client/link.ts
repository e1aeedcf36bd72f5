import type { ServerFrame } from '../protocol/live.ts';
import { isProblem, Problem } from '../protocol/problem.ts';
import type { KnownGames } from './known-games.ts';
import { isRefusal, type PersistentClient } from './persistent.ts';
import type { Socket } from './socket.ts';
import { stayConnected } from './stay-connected.ts';
import type { ActionOf, Pov, Tail } from './types.ts';
import type { Seated } from './urgency.ts';

const WAIT_SECONDS = 20;
/** A browser has six connections to a server, and one user may hold 250 requests. */
const MOST_HELD_ACTIONS = 'location' in globalThis ? 3 : 100;
/** As many ids as fit in an address. */
const MOST_EXCEPTED = 400;
const CROWDED_PAUSE_MS = 1000;

type Frame<K extends string> =
  | Extract<ServerFrame, { type: 'problem' | 'pong' }>
  | ({ type: 'acted'; ref: number } & Tail)
  | { type: 'turns'; games: Pov<K>[]; deleted: string[] };

/**
 * A bot's line to the server, which carries its actions and keeps `known` up to date. Without a
 * socket, each action waits for its game's next turn, and one long poll waits for the other games.
 */
export class Link<K extends string> {
  private socket: Socket<Frame<K>> | null = null;
  private disconnectedAt = 0;
  /** By `ref`. `null` means that there will be no answer. */
  private readonly unanswered = new Map<number, (answer: Tail | Problem | null) => void>();
  private lastRef = 0;
  /** Sets this bot's idempotency keys apart from those of its user's other programs. */
  private readonly keyPrefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private actions = 0;
  /** The games whose actions are waiting for the next turn. */
  private readonly held = new Set<string>();
  private poll: { except: Set<string>; again: AbortController } | null = null;

  constructor(
    private readonly client: PersistentClient,
    private readonly kind: K | undefined,
    private readonly known: KnownGames<K>,
    /** Told of all of the bot's games that are in play, whenever they have been listed. */
    private readonly listed: (playing: Seated[]) => void,
  ) {
    known.watch({
      changed: (id) => {
        if (this.poll?.except.has(id) && !known.hasTurn(id)) this.poll.again.abort();
      },
    });
  }

  async run(): Promise<never> {
    await this.review();
    const kind = this.kind ? `&kind=${encodeURIComponent(this.kind)}` : '';
    return stayConnected<Frame<K>>(this.client, {
      path: `live?program=true&turns=true${kind}`,
      receive: (frame) => this.receive(frame),
      connected: (socket) => this.use(socket),
      poll: (signal) => Promise.race([this.keepPolling(signal), this.keepReviewing(signal)]),
    });
  }

  /** Plays the action once, however often it has to be sent. It throws the server's refusal. */
  async act({ id, turns }: Pick<Pov, 'id' | 'turns'>, action: ActionOf<string>): Promise<Tail> {
    const key = `${this.keyPrefix}-${++this.actions}`;
    const answer = await this.ask({ type: 'act', gameId: id, action, turns, idempotencyKey: key });
    if (answer instanceof Problem && isRefusal(answer)) throw answer;
    if (answer && !(answer instanceof Problem)) return this.settle(id, answer);

    const holds = !this.socket && this.held.size < MOST_HELD_ACTIONS;
    const query = { program: true, turns, ...(holds && { next: 'same', wait: WAIT_SECONDS }) };
    const call = { query, body: action, headers: { 'idempotency-key': key } };
    const askedAt = performance.now();
    if (holds) this.held.add(id);
    const { game, ...tail } = await this.client
      .call<Tail & { game?: Pov<K> | null }>('POST', ['games', id, 'actions'], call)
      .finally(() => this.held.delete(id));
    if (!game) await (game === null ? this.refresh(id) : this.settle(id, tail));
    else this.known.note(game, askedAt);
    return tail;
  }

  /** For when what is known of a game may be wrong, as after an action that came too late. */
  async refresh(id: string): Promise<void> {
    const askedAt = performance.now();
    try {
      this.known.note(await this.client.game<K>(id), askedAt);
    } catch (error) {
      if (!(error instanceof Problem) || error.status === 401) throw error;
      if (isProblem(error, 'unknown-game')) this.known.end(id, null);
      else this.known.putAside(id);
    }
  }

  /** With no event to go by, only the server can say whether the turn goes on. */
  private async settle(id: string, tail: Tail): Promise<Tail> {
    if (tail.events.length > 0) this.known.spend(id, tail.cursor);
    else await this.refresh(id);
    return tail;
  }

  private ask(frame: object): Promise<Tail | Problem | null> | null {
    const { socket } = this;
    if (!socket) return null;
    const ref = ++this.lastRef;
    socket.send({ ...frame, ref });
    return new Promise((resolve) => this.unanswered.set(ref, resolve));
  }

  private async use(socket: Socket<Frame<K>>): Promise<void> {
    this.socket = socket;
    void socket.closed.then(() => {
      this.socket = null;
      this.disconnectedAt = performance.now();
      for (const ref of this.unanswered.keys()) this.answer(ref, null);
    });
    await this.review();
  }

  private receive(frame: Frame<K>): void {
    if (frame.type === 'turns') {
      for (const game of frame.games) this.known.notePushed(game, this.disconnectedAt);
      for (const id of frame.deleted) this.known.end(id, null);
    } else if (frame.type === 'acted') {
      this.answer(frame.ref, { events: frame.events, cursor: frame.cursor });
    } else if (frame.type === 'problem' && frame.ref !== undefined) {
      this.answer(frame.ref, new Problem(frame.status, frame.code, frame.detail));
    }
  }

  private answer(ref: number, answer: Tail | Problem | null): void {
    this.unanswered.get(ref)?.(answer);
    this.unanswered.delete(ref);
  }

  /** It leaves out the games that the bot has in hand, and asks again when one is handed back. */
  private async keepPolling(signal: AbortSignal): Promise<never> {
    const { client, known, kind } = this;
    signal.addEventListener('abort', () => this.poll?.again.abort());
    for (;;) {
      signal.throwIfAborted();
      const inHand = known.ids().filter((id) => known.hasTurn(id));
      const except = inHand.slice(0, MOST_EXCEPTED);
      const { again } = (this.poll = { except: new Set(except), again: new AbortController() });
      const query = { program: true, kind, except: except.join() || undefined, wait: WAIT_SECONDS };
      const askedAt = performance.now();
      try {
        const call = { query, signal: again.signal };
        const { games } = await client.call<{ games: Pov<K>[] }>('GET', ['turns'], call);
        for (const game of games) known.note(game, askedAt);
      } catch (error) {
        if (!again.signal.aborted) throw error;
      }
      if (inHand.length > MOST_EXCEPTED) await client.pause(CROWDED_PAUSE_MS);
    }
  }

  /** No poll tells of a game that ends while no action is held in it. */
  private async keepReviewing(signal: AbortSignal): Promise<never> {
    for (;;) {
      await this.client.pause(WAIT_SECONDS * 1000);
      signal.throwIfAborted();
      if (this.known.ids().length > 0) await this.review();
    }
  }

  /** Finds the games that have ended or moved on unheard. */
  private async review(): Promise<void> {
    const { known } = this;
    const askedAt = performance.now();
    const playing = await this.gamesInPlay();
    // Other things being equal, the oldest game is played first.
    for (const id of [...playing.keys()].reverse()) known.track(id);
    this.listed([...playing.values()].filter(({ id }) => known.isPlaying(id)));
    for (const id of known.ids()) {
      const game = playing.get(id);
      const isAsKnown = game && (!known.hasTurn(id) || game.awaiting.includes(game.seat));
      if (!isAsKnown && !this.held.has(id) && !known.hasHeardOf(id, askedAt))
        await this.refresh(id);
    }
  }

  private async gamesInPlay(): Promise<Map<string, Seated & Pick<Pov, 'awaiting'>>> {
    // Asked each time, since an admin may have renamed the account.
    const user = (await this.client.session()).username;
    const filter = { user, kind: this.kind, status: 'playing', limit: 200 } as const;
    const games = new Map<string, Seated & Pick<Pov, 'awaiting'>>();
    for (let before: string | null | undefined; before !== null;) {
      const page = await this.client.games({ ...filter, before });
      for (const game of page.games) {
        const seat = game.seats.findIndex((each) => each?.username === user);
        if (game.available && !game.outcomes[seat]) games.set(game.id, { ...game, seat });
      }
      before = page.next;
    }
    return games;
  }
}
