import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Message, Messages } from './protocol.ts';
import { refused } from '../../protocol/problem.ts';
import type { Player } from '../../store/game-record.ts';
import type { Notices, WaitOptions } from '../../store/notices.ts';
import type { Games } from '../../play/games.ts';
import { unlessDeleted } from '../../play/referee.ts';
import { lastNumber, stretchAfter } from './messages.ts';
import type { GameChain } from './game-chain.ts';

/** An answer ends with the stretch that brings it to this many. */
const ENOUGH_MESSAGES = 500;

/** What a cursor stands for: a game, and the number of the last message read in it. */
interface Bookmark {
  gameId: string;
  number: number;
}

interface Reading {
  messages: Message[];
  bookmark: Bookmark;
}

/** The Battleship service's messages, for a player who comes to ask for them. */
export class Mailbox {
  constructor(
    private readonly chain: GameChain,
    private readonly games: Games,
    private readonly notices: Notices,
  ) {}

  /** Holds on until there is a message. With no cursor, it begins with the current game. */
  async poll(
    id: string,
    player: Player,
    after: string,
    waitOptions: WaitOptions,
  ): Promise<Messages> {
    const deadline = performance.now() + waitOptions.seconds * 1000;
    let reading = await this.read(id, player, parseCursor(after));

    // A notice concerns one game, so the wait begins again in each game that follows.
    for (let watched; watched !== reading.bookmark.gameId;) {
      const seconds = (deadline - performance.now()) / 1000;
      if (reading.messages.length > 0 || seconds <= 0 || waitOptions.outlet?.destroyed) break;
      watched = reading.bookmark.gameId;
      reading = await this.waitInGame(player, reading.bookmark, { ...waitOptions, seconds });
    }
    const { messages, bookmark } = reading;
    return { messages, cursor: `${bookmark.gameId}-${bookmark.number}` };
  }

  private async waitInGame(
    player: Player,
    from: Bookmark,
    waitOptions: WaitOptions,
  ): Promise<Reading> {
    const leave = await this.games.attend(from.gameId, player);
    let bookmark = from;
    const look = async (): Promise<Reading> => {
      const reading = await this.read(from.gameId, player, bookmark);
      bookmark = reading.bookmark;
      return reading;
    };
    const isNew = ({ messages }: Reading): boolean =>
      messages.length > 0 || bookmark.gameId !== from.gameId;
    return this.notices.waitFor(['game', from.gameId], waitOptions, look, isNew).finally(leave);
  }

  private async read(id: string, player: Player, from: Bookmark | null): Promise<Reading> {
    const current = await this.chain.current(id);
    const currentId = current.record.id;
    const messages: Message[] = [];

    let { gameId, number } = from ?? { gameId: currentId, number: 0 };
    for (let isFirst = true; ; isFirst = false) {
      if (!isFirst) await letOthersRun();
      const battle = gameId === currentId ? current : await unlessDeleted(this.chain.read(gameId));
      if (!battle) {
        [gameId, number] = [currentId, 0];
        continue;
      }
      if (number > lastNumber(battle)) {
        throw refused('cursor-past-end', 'after lies beyond the last message');
      }
      const { nextGameId } = battle.record;
      if (battle !== current && !nextGameId) {
        throw refused('foreign-cursor', 'after is a cursor of another game');
      }

      const { addressed, end } = stretchAfter(battle, number);
      for (const { to, message } of addressed) {
        if (to === 'everyone' || to.id === player.id) messages.push(message);
      }
      const isAtEnd = end === lastNumber(battle);
      if ((isAtEnd && battle === current) || messages.length >= ENOUGH_MESSAGES) {
        return { messages, bookmark: { gameId, number: end } };
      }
      [gameId, number] = isAtEnd && nextGameId ? [nextGameId, 0] : [gameId, end];
    }
  }
}

function parseCursor(cursor: string): Bookmark | null {
  const [gameId, number] = cursor.split('-');
  return gameId && number ? { gameId, number: Number(number) } : null;
}
