import { Client } from '../../../client/client.ts';
import type { FullBoard } from '../../../engine/board.ts';
import type { Game } from '../../../protocol/game.ts';
import type { Invitation } from '../../../protocol/join.ts';
import { Problem, refused } from '../../../protocol/problem.ts';
import { computerChoices } from '../../../web/computer-buttons.tsx';
import { hasOpponents, isTwoPlayer, type KindInfo } from '../../../web/kind-info.ts';
import { isComputer } from '../../../web/seat-names.ts';
import { withStorage } from '../../../web/storage.ts';
import { Changing } from '../../../web/changing.ts';
import { recall, remember } from './memory.ts';
import type { EditorProps } from './props.ts';
import { openSides, type Sides } from './sides.ts';

export const CLASSMATE = 'classmate';
export const HAND = 'hand';
const ANSWER_WITHIN_MS = 8000;
const THIS_TABS_GAME = 'parlour:blocks-game';

/** Each is a username of the computer's or one of the two above, with its label. */
export function opponentChoices(kind: KindInfo): [string, string][] {
  if (!hasOpponents(kind)) return [];
  const choices = computerChoices(kind.computer).map(([name, level]): [string, string] => [
    name,
    `Computer: ${level}`,
  ]);
  choices.push([CLASSMATE, 'A classmate']);
  if (isTwoPlayer(kind)) choices.push([HAND, 'Myself, by hand']);
  return choices;
}

/** The game on the board, who it is against, and the ways to get another. */
export class Matchup extends Changing {
  /** Who the next game is against. It is empty for a kind with one player. */
  opponent: string;
  sides: Sides | null = null;
  private readonly client = new Client();
  private shown?: { gameId: string; stop: AbortController; opened: Promise<void> };
  /** One after another, or a quick Run, Stop and Run would leave a game behind. */
  private replacing = Promise.resolve();
  /** It may still be running there, so this tab does not delete it. */
  private readonly otherTabsGameId: string | null;

  constructor(
    private readonly props: EditorProps,
    private readonly board: FullBoard,
  ) {
    super();
    const choices = opponentChoices(props.kind).map(([value]) => value);
    this.opponent = choices.find((each) => each === recall(props, 'opponent')) ?? choices[0] ?? '';
    const gameId = recall(props, 'game');
    const isOwn = gameId === withStorage(() => sessionStorage.getItem(THIS_TABS_GAME));
    this.otherTabsGameId = isOwn ? null : gameId;
    if (gameId) void this.show(gameId);
  }

  /** It is known before the game has come. */
  get gameId(): string | undefined {
    return this.shown?.gameId;
  }

  get opened(): Promise<void> | undefined {
    return this.shown?.opened;
  }

  /** `null` too if it has been deleted. */
  get game(): Game | null {
    const session = this.sides?.program;
    return session && !session.failure ? session.summary.game : null;
  }

  /** Whether the game is one that nobody else would miss. */
  get isPractice(): boolean {
    const { game, sides } = this;
    if (game?.creator !== this.props.username) return false;
    return Boolean(sides?.hand) || game.seats.filter((each) => !isComputer(each)).length === 1;
  }

  /** Whether there is someone to play, or to play again. A declined invitation leaves nobody. */
  get hasClassmate(): boolean {
    const { game, isPractice } = this;
    if (!game || game.binding || isPractice) return false;
    return game.result?.reason !== 'aborted' || game.nextGameId !== null;
  }

  choose(opponent: string): void {
    this.opponent = opponent;
    remember(this.props, 'opponent', opponent);
    this.changed();
  }

  /** The last game stays on the board until this one has come. */
  show(gameId: string): Promise<void> {
    if (this.shown?.gameId === gameId) return this.shown.opened;
    this.shown?.stop.abort();
    remember(this.props, 'game', gameId);
    if (gameId !== this.otherTabsGameId)
      withStorage(() => sessionStorage.setItem(THIS_TABS_GAME, gameId));
    const stop = new AbortController();
    const { board, props } = this;
    const opened = openSides({ board, gameId, username: props.username, stop: stop.signal })
      .catch(() => null)
      .then((sides) => {
        if (stop.signal.aborted) return;
        this.sides = sides;
        for (const side of [sides?.program, sides?.hand]) side?.onChange(() => this.changed());
        this.changed();
      });
    this.shown = { gameId, stop, opened };
    return opened;
  }

  /** A new game against the computer, the pupil's own hand, or nobody. */
  async deal(): Promise<void> {
    const { opponent, props } = this;
    const kind = props.kind.id;
    if (opponent === HAND) return this.replace(this.post(['by-hand', 'games'], { kind }));
    const opponents = Array<string>(Math.max(1, props.kind.seats.min - 1)).fill(opponent);
    return this.replace(this.post(['games'], opponent ? { kind, opponents } : { kind }));
  }

  /** With no name, the seat is for whoever is given the game's code. */
  invite(opponent: string | null): Promise<void> {
    return this.replace(this.post(['games'], { kind: this.props.kind.id, opponent }));
  }

  async join(code: string): Promise<void> {
    const { kind, kinds } = this.props;
    const invitation = await this.client.call<Invitation>('GET', ['join', code]);
    if (invitation.sort !== 'game') {
      throw refused('malformed', 'That is a tournament’s code. Type it at /join.');
    }
    if (invitation.kind !== kind.id) {
      const title = kinds.find(({ id }) => id === invitation.kind)?.title ?? 'another game';
      throw refused('malformed', `That code is for ${title}. Change the game first.`);
    }
    return this.replace(this.post(['join', code], {}));
  }

  async accept(gameId: string): Promise<void> {
    this.choose(CLASSMATE);
    return this.replace(Promise.resolve({ id: gameId }));
  }

  /** Offers the same classmate another game, and shows it once they have asked too. */
  async rematch(gameId: string, stop: AbortSignal): Promise<void> {
    await this.post(['games', gameId, 'rematch'], {});
    const next = await new Promise<string | null>((resolve) => {
      const look = (): void => {
        if (!stop.aborted && this.game?.nextGameId === null) return;
        stopLooking();
        resolve(this.game?.nextGameId ?? null);
      };
      const stopLooking = this.onChange(look);
      stop.addEventListener('abort', look);
      look();
    });
    if (next) await this.show(next);
    else await this.client.cancelRematch(gameId);
  }

  /** Makes way for games that the server deals. */
  async clear(): Promise<void> {
    await this.discard();
    if (!this.shown) this.sides = null;
    this.changed();
  }

  /** Deletes the game if it would be left unfinished with nobody to miss it, so that none pile up. */
  private async discard(): Promise<void> {
    await this.opened;
    const { game, isPractice } = this;
    if (!game || game.result || game.creator !== this.props.username) return;
    if (game.id === this.otherTabsGameId || (!isPractice && game.turns > 0)) return;
    this.shown?.stop.abort();
    this.shown = undefined;
    const query = { turns: isPractice ? undefined : 0 };
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    // If it fails, the game is still under My games.
    await this.client.call('DELETE', ['games', game.id], { query, signal }).catch(() => undefined);
  }

  /** The old game is kept unless the new one can be had. */
  private async replace(coming: Promise<{ id: string }>): Promise<void> {
    const { id } = await coming;
    if (id === this.gameId) return;
    this.replacing = this.replacing.then(() => this.discard()).then(() => this.show(id));
    await this.replacing;
  }

  private post(path: string[], body: object): Promise<{ id: string }> {
    return this.client.call('POST', path, { body, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
  }
}

/** Why a request came to nothing, for a pupil. */
export function troubleWith(error: unknown): string {
  return error instanceof Problem
    ? error.detail
    : 'The server cannot be reached. Check the Wi-Fi, then try again.';
}
