import type { KindName } from './built-in.ts';
import type {
  Credentials,
  IssuedToken,
  PasswordChange,
  Profile,
  Score,
  ScoreFilter,
  Session,
  Token,
} from '../protocol/account.ts';
import type { GameFilter, GamePage, NewGame, Terms } from '../protocol/game.ts';
import type { KindDescription } from '../protocol/kind.ts';
import type { Review } from '../protocol/review.ts';
import { Transport } from './transport.ts';
import type { ActionOf, Pov, Tail, Update } from './types.ts';

export interface Waiting {
  /** Seconds to wait for something to happen, up to 30. */
  wait?: number;
  signal?: AbortSignal;
}

/** The API's routes as methods, named for what they do. `call` reaches any that has none. */
export class Client extends Transport {
  signUp(body: Credentials): Promise<Session> {
    return this.call('POST', ['users'], { body });
  }

  logIn(body: Credentials): Promise<Session> {
    return this.call('POST', ['session'], { body });
  }

  session(): Promise<Session> {
    return this.call('GET', ['session']);
  }

  logOut(): Promise<void> {
    return this.call('DELETE', ['session']);
  }

  changePassword(body: PasswordChange): Promise<void> {
    return this.call('PUT', ['account', 'password'], { body });
  }

  markAsBot(bot: boolean): Promise<void> {
    return this.call('PATCH', ['account'], { body: { bot } });
  }

  deleteAccount(password: string): Promise<void> {
    return this.call('DELETE', ['account'], { body: { password } });
  }

  createToken(name: string): Promise<IssuedToken> {
    return this.call('POST', ['tokens'], { body: { name } });
  }

  async tokens(): Promise<Token[]> {
    return (await this.call<{ tokens: Token[] }>('GET', ['tokens'])).tokens;
  }

  revokeToken(id: string): Promise<void> {
    return this.call('DELETE', ['tokens', id]);
  }

  user(username: string): Promise<Profile> {
    return this.call('GET', ['users', username]);
  }

  async scores(query: ScoreFilter = {}): Promise<Score[]> {
    return (await this.call<{ scores: Score[] }>('GET', ['scores'], { query })).scores;
  }

  /** The kinds that the server hosts. */
  async kinds(): Promise<KindDescription[]> {
    return (await this.call<{ kinds: KindDescription[] }>('GET', ['kinds'])).kinds;
  }

  createGame<K extends string>(body: NewGame & { kind: K }): Promise<Pov<K>> {
    return this.call('POST', ['games'], { body });
  }

  games(query: GameFilter = {}): Promise<GamePage> {
    return this.call('GET', ['games'], { query });
  }

  game<K extends string = KindName>(id: string): Promise<NoInfer<Pov<K>>> {
    return this.call('GET', ['games', id]);
  }

  /** With the `turns` that you saw, it is refused as `too-late` if a turn has been taken since. */
  deleteGame(id: string, turns?: number): Promise<void> {
    return this.call('DELETE', ['games', id], { query: { turns } });
  }

  takeSeat(id: string, seat: number): Promise<Pov> {
    return this.call('PUT', ['games', id, 'seats', seat]);
  }

  /** Lets a game's creator give a free seat to the computer, such as `computer-easy`. */
  giveSeat(id: string, seat: number, username: string): Promise<Pov> {
    return this.call('PUT', ['games', id, 'seats', seat], { body: { username } });
  }

  /** The games that await the caller. This and `act` are a whole bot. */
  async turns<K extends string = KindName>(
    options: { kind?: K } & Waiting = {},
  ): Promise<Pov<K>[]> {
    const { signal, ...query } = options;
    return (await this.call<{ games: Pov<K>[] }>('GET', ['turns'], { query, signal })).games;
  }

  /**
   * Pass the game as you saw it, and the action is refused as `too-late` if a turn has been taken
   * since. With an `idempotencyKey`, an action whose answer was lost is safe to send again.
   */
  act<K extends string = KindName>(
    game: (Pick<Pov, 'id' | 'turns'> & { kind?: K }) | string,
    action: ActionOf<K> | ActionOf<KindName>,
    idempotencyKey?: string,
  ): Promise<Tail> {
    const { id, turns } = typeof game === 'string' ? { id: game, turns: undefined } : game;
    const headers = idempotencyKey ? { 'idempotency-key': idempotencyKey } : undefined;
    return this.call('POST', ['games', id, 'actions'], { query: { turns }, body: action, headers });
  }

  events(
    id: string,
    options: { after?: number; summary?: boolean } & Waiting = {},
  ): Promise<Update> {
    const { signal, ...query } = options;
    return this.call('GET', ['games', id, 'events'], { query, signal });
  }

  /** Verdicts come from the last turn backwards. Pass `cursor` as `after` until it equals `turns`. */
  review(id: string, options: { after?: number } & Waiting = {}): Promise<Review> {
    const { signal, ...query } = options;
    return this.call('GET', ['games', id, 'review'], { query, signal });
  }

  /** `null` until someone asks the same. Repeat it within 60 seconds to keep seeking. */
  async seek(kind: string, body: Terms = {}): Promise<Pov | null> {
    return (await this.call<{ game: Pov | null }>('PUT', ['seeks', kind], { body })).game;
  }

  cancelSeek(kind: string): Promise<void> {
    return this.call('DELETE', ['seeks', kind], { keepalive: true });
  }

  /** `null` until the opponent has asked too. */
  async rematch(id: string): Promise<Pov | null> {
    return (await this.call<{ game: Pov | null }>('POST', ['games', id, 'rematch'])).game;
  }

  cancelRematch(id: string): Promise<void> {
    return this.call('DELETE', ['games', id, 'rematch']);
  }
}
