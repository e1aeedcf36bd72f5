import type { Ship } from '../../kinds/battleship/fleet.ts';
import type { ArgsOf, Message, Messages, MessagesFrame, ResultOf, RpcName } from './protocol.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Waiting } from '../../client/client.ts';
import { PersistentClient } from '../../client/persistent.ts';
import { stayConnected } from '../../client/stay-connected.ts';
import type { Transport } from '../../client/transport.ts';

export type { Message };
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

const WAIT_SECONDS = 25;

/** The Battleship service, for one game and those that follow it by reset or rematch. */
export class Battleship {
  /** The seven blocks. A block never fails: it gives the message where its RPC would throw. */
  readonly blocks = {
    placeShip: (ship: string, row: number, column: number, facing: string) =>
      orMessage(this.placeShip(ship, row, column, facing)),
    startGame: () => orMessage(this.start()),
    /** `true` for any valid shot. The `hit` or `miss` message tells which it was. */
    fireAt: (row: number, column: number) =>
      orMessage(this.fire(row, column).then((): true => true)),
    activeShipsFor: (role?: string) => orMessage(this.activeShips(role)),
    allShips: () => orMessage(this.allShips()),
    shipLength: (ship: string) => orMessage(this.shipLength(ship)),
    restartGame: () => orMessage(this.reset()),
  };

  private readonly handlers: ((message: Message) => unknown)[] = [];
  private readonly unheard: Message[] = [];
  private cursor: string | undefined;
  private listening: AbortController | null = null;
  private wake = (): void => undefined;
  /** The shots that it has heard of in the current game, which are that game's `turns`. */
  private shots = 0;
  /** The turn that a shot would answer, while the handlers of `your turn` are running. */
  private answering: number | undefined;

  constructor(
    private readonly client: Transport,
    readonly gameId: string,
  ) {}

  placeShip(ship: string, row: number, column: number, facing: string): Promise<true> {
    return this.call('placeShip', { ship, row, column, facing });
  }

  start(): Promise<true> {
    return this.call('start', {});
  }

  /** Resolves with whether a ship was hit. In a handler of `your turn`, it is for that turn alone. */
  async fire(row: number, column: number): Promise<boolean> {
    const hit = await this.call('fire', { row, column }, this.answering);
    this.answering = undefined;
    return hit;
  }

  /** With no role, the caller's own. */
  remainingShips(roleID?: string): Promise<number> {
    return this.call('remainingShips', { roleID });
  }

  activeShips(roleID?: string): Promise<Ship[]> {
    return this.call('activeShips', { roleID });
  }

  allShips(): Promise<Ship[]> {
    return this.call('allShips', {});
  }

  shipLength(ship: string): Promise<number> {
    return this.call('shipLength', { ship });
  }

  reset(): Promise<true> {
    return this.call('reset', {});
  }

  /** One poll. `on` and `listen` are the easier way. */
  messages(options: { after?: string } & Waiting = {}): Promise<Messages> {
    const { signal, ...query } = options;
    return this.client.call('GET', ['battleship', this.gameId, 'messages'], { query, signal });
  }

  /** Has `listen` call the handler with each message of that type. */
  on<Type extends Message['type']>(
    type: Type,
    handler: (message: MessageOf<Type>) => unknown,
  ): this {
    const isWanted = (message: Message): message is MessageOf<Type> => message.type === type;
    this.handlers.push((message) => isWanted(message) && handler(message));
    return this;
  }

  /**
   * Hears each message once and in order, from the beginning of the current game until stopped.
   * It waits for each handler, and outlasts a lost connection or a restart of the server. It fails
   * if a handler does, or if the server refuses it, as when the game has been deleted.
   */
  async listen(): Promise<void> {
    if (this.listening) throw new Error('Already listening');
    const listening = (this.listening = new AbortController());
    const fetching = this.fetchMessages(new PersistentClient(this.client, listening.signal));
    const failure = { hasCome: false };
    fetching.catch(() => {
      failure.hasCome = true;
      this.wake();
    });
    try {
      while (!listening.signal.aborted) {
        const message = this.unheard.shift();
        if (message) await this.hear(message);
        else if (failure.hasCome) await fetching;
        else await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      listening.abort();
      this.listening = null;
    }
  }

  /** Ends `listen`. Listening again carries on from the next message. */
  stopListening(): void {
    this.listening?.abort();
    this.wake();
  }

  private async hear(message: Message): Promise<void> {
    if (message.type === 'start') this.shots = 0;
    if (message.type === 'hit' || message.type === 'miss') this.shots += 1;
    this.answering = message.type === 'your turn' ? this.shots : undefined;
    try {
      for (const handler of this.handlers) await handler(message);
    } finally {
      this.answering = undefined;
    }
  }

  private fetchMessages(client: PersistentClient): Promise<never> {
    const source = new Battleship(client, this.gameId);
    const take = ({ messages, cursor }: Messages): void => {
      this.unheard.push(...messages);
      this.cursor = cursor;
      this.wake();
    };
    let hangUp = (): void => undefined;
    return stayConnected<MessagesFrame | { type: 'pong' | 'problem' }>(client, {
      path: `battleship/${encodeURIComponent(this.gameId)}/messages`,
      connected: (socket) => {
        hangUp = () => socket.close();
        socket.send({ type: 'listen', after: this.cursor });
      },
      receive: (frame) => {
        if (frame.type === 'messages') take(frame);
        // If `listen` was refused as too fast, no message would ever come.
        if (frame.type === 'problem') hangUp();
      },
      poll: async (signal) => {
        for (;;) {
          const wait = this.cursor ? WAIT_SECONDS : 0;
          const answer = await source.messages({ after: this.cursor, wait, signal });
          // From here on the socket brings these same messages.
          signal.throwIfAborted();
          client.stopped.throwIfAborted();
          take(answer);
        }
      },
    });
  }

  private async call<Name extends RpcName>(
    name: Name,
    body: ArgsOf<Name> & object,
    turns?: number,
  ): Promise<ResultOf<Name>> {
    try {
      const path = ['battleship', this.gameId, name];
      const call = { query: { turns }, body };
      return (await this.client.call<{ result: ResultOf<Name> }>('POST', path, call)).result;
    } catch (error) {
      // Two programs can play faster than the limit, and a refused call has changed nothing.
      if (!(error instanceof Problem) || error.status !== 429) throw error;
      const { retryAfter = 1 } = error;
      await new Promise((resolve) => setTimeout(resolve, retryAfter * 1000));
      return this.call(name, body, turns);
    }
  }
}

async function orMessage<T>(result: Promise<T>): Promise<T | string> {
  try {
    return await result;
  } catch (error) {
    return error instanceof Problem ? error.detail : 'Could not reach the server';
  }
}
