import { isRefusal, type PersistentClient } from '../../../client/persistent.ts';
import type { Pov } from '../../../protocol/game.ts';
import { Battleship, type Message } from '../../battleship-service/client.ts';
import { Mistake } from '../language/program.ts';
import type { Turn } from './thread.ts';
import { fromJson, type Value } from './values.ts';

/** The server's answer has more to come if it holds this many. */
const FULL_PAGE = 500;
const RESTART_WITHIN_MS = 10_000;

/** A message for a program: the type of the hats that it starts, and their fields in order. */
export interface Letter {
  hat: string;
  fields: Value[];
  turn?: Turn;
}

export const isOver = ({ result, outcomes, seat }: Pov): boolean =>
  result !== null || Boolean(seat !== null && outcomes[seat]);

/** A program's one game, and those that follow it by a restart. It can reach no other. */
export class Table {
  private readonly unread: Letter[] = [];
  private looking: Promise<unknown> = Promise.resolve();
  private messageCursor: string | undefined;
  /** The shots that it has heard of in the current game, which are that game's `turns`. */
  private shots = 0;
  /** The game and cursor that the last turn or ending was told for. */
  private told = '';

  constructor(
    readonly client: PersistentClient,
    public game: Pov,
    /** Called with each game that it reads, before it moves on to the next. */
    private readonly saw: (game: Pov) => void,
  ) {}

  /** Catches up with the server, unless it has come as far as `wanted`. Looks go one at a time. */
  look(wanted?: Pick<Pov, 'id' | 'cursor'>): Promise<void> {
    const isThere = (): boolean => wanted?.id === this.game.id && wanted.cursor <= this.game.cursor;
    const look = this.looking.then(() => (isThere() ? undefined : this.catchUp()));
    this.looking = look.catch(() => undefined);
    return look;
  }

  /** A turn that has passed is left out, so a program that comes late is asked only for this one. */
  nextLetter(): Letter | undefined {
    const { game, unread } = this;
    if (game.kind === 'battleship') {
      while (unread[0]?.turn && (unread.length > 1 || isOver(game))) unread.shift();
      return unread.shift();
    }
    const [position, { seat, turns }] = [`${game.id} ${game.cursor}`, game];
    if (seat === null) return undefined;
    if (isOver(game)) {
      if (this.told === game.id) return undefined;
      this.told = game.id;
      return { hat: 'when_game_ends', fields: [game.outcomes[seat] ?? 'aborted'] };
    }
    if (this.told === position || !game.awaiting.includes(seat)) return undefined;
    this.told = position;
    return { hat: 'when_my_turn', fields: [], turn: { turns, isAnswered: false } };
  }

  /** Plays it once, however often it has to be sent. It throws the server's refusal. */
  async act(path: string[], body: object, turns: number | undefined): Promise<void> {
    const headers = { 'idempotency-key': crypto.getRandomValues(new Uint32Array(3)).join('-') };
    await this.client.call('POST', path, { body, headers, query: { turns } });
    await this.look();
  }

  /** A reset has no key, so it is sent again only if the game shows that it did not arrive. */
  async restart(): Promise<void> {
    const { client, game } = this;
    if (game.binding) throw new Mistake('A tournament or assignment game cannot be restarted.');
    while (this.game.id === game.id) {
      try {
        const call = { body: {}, signal: AbortSignal.timeout(RESTART_WITHIN_MS) };
        await client.transport.call('POST', ['battleship', game.id, 'reset'], call);
      } catch (error) {
        if (isRefusal(error)) throw error;
        await client.pause(1000);
      }
      await this.look();
    }
  }

  private async catchUp(): Promise<void> {
    const { client } = this;
    let game: Pov = await client.game(this.game.id);
    while (game.nextGameId) {
      this.saw(game);
      game = await client.game(game.nextGameId);
    }
    // After the game, so that one that is seen to be over has no message still to come.
    if (game.kind === 'battleship') this.unread.push(...(await this.readMessages(game.id)));
    this.game = game;
    this.saw(game);
  }

  private async readMessages(id: string): Promise<Letter[]> {
    const service = new Battleship(this.client, id);
    let letters: Letter[] = [];
    for (let isFull = true; isFull;) {
      const { messages, cursor } = await service.messages({ after: this.messageCursor });
      letters = letters.concat(messages.map((message) => this.letterOf(message)));
      this.messageCursor = cursor;
      isFull = messages.length >= FULL_PAGE;
    }
    return letters;
  }

  private letterOf(message: Message): Letter {
    const letter = (...fields: unknown[]): Letter => ({
      hat: `when_${message.type.replace(' ', '_')}`,
      fields: fields.map(fromJson),
    });
    switch (message.type) {
      case 'start':
        this.shots = 0;
        return letter();
      case 'your turn':
        return { ...letter(), turn: { turns: this.shots, isAnswered: false } };
      case 'hit':
        this.shots += 1;
        return letter(message.role, message.ship, message.row, message.column, message.sunk);
      case 'miss':
        this.shots += 1;
        return letter(message.role, message.row, message.column);
      case 'game over':
        return letter(message.role);
    }
  }
}
