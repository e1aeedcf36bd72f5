import type { Message, Messages } from '../../shapes/battleship.ts';
import { refused } from '../../shapes/problem.ts';
import type { Player } from '../../store/game-record.ts';
import type { Notices, Patience } from '../../store/notices.ts';
import type { Games } from '../games.ts';
import { unlessDeleted } from '../referee.ts';
import { lastNumber, lettersAfter } from './letters.ts';
import type { Series } from './series.ts';

/** What a cursor stands for: a game, and the number of the last letter read in it. */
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
    private readonly series: Series,
    private readonly games: Games,
    private readonly notices: Notices,
  ) {}

  /** Holds on until there is a message. With no cursor, it begins with the current game. */
  async poll(id: string, player: Player, after: string, patience: Patience): Promise<Messages> {
    const deadline = performance.now() + patience.seconds * 1000;
    let reading = await this.read(id, player, parseCursor(after));

    // A notice concerns one game, so the wait begins again in each game that follows.
    for (let watched; watched !== reading.bookmark.gameId;) {
      const seconds = (deadline - performance.now()) / 1000;
      if (reading.messages.length > 0 || seconds <= 0 || patience.response?.destroyed) break;
      watched = reading.bookmark.gameId;
      reading = await this.waitInGame(player, reading.bookmark, { ...patience, seconds });
    }
    const { messages, bookmark } = reading;
    return { messages, cursor: `${bookmark.gameId}-${bookmark.number}` };
  }

  private async waitInGame(player: Player, from: Bookmark, patience: Patience): Promise<Reading> {
    const leave = await this.games.attend(from.gameId, player);
    const look = (): Promise<Reading> => this.read(from.gameId, player, from);
    const isNew = ({ messages, bookmark }: Reading): boolean =>
      messages.length > 0 || bookmark.gameId !== from.gameId;
    return this.notices.waitFor(['game', from.gameId], patience, look, isNew).finally(leave);
  }

  private async read(id: string, player: Player, from: Bookmark | null): Promise<Reading> {
    const current = await this.series.current(id);
    const currentId = current.record.id;
    const messages: Message[] = [];

    for (let { gameId, number } = from ?? { gameId: currentId, number: 0 }; ; number = 0) {
      const battle = gameId === currentId ? current : await unlessDeleted(this.series.read(gameId));
      if (!battle) {
        gameId = currentId;
        continue;
      }
      if (number > lastNumber(battle)) {
        throw refused('cursor-past-end', 'after lies beyond the last message');
      }
      for (const { to, message } of lettersAfter(battle, number)) {
        if (to === 'everyone' || to.id === player.id) messages.push(message);
      }
      if (battle === current) return { messages, bookmark: { gameId, number: lastNumber(battle) } };

      const { nextGameId } = battle.record;
      if (!nextGameId) throw refused('foreign-cursor', 'after is a cursor of another game');
      gameId = nextGameId;
    }
  }
}

function parseCursor(cursor: string): Bookmark | null {
  const [gameId, number] = cursor.split('-');
  return gameId && number ? { gameId, number: Number(number) } : null;
}
