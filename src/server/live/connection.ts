import type { UpdateQuery } from '../../play/games.ts';
import type { Tail } from '../../protocol/game.ts';
import { ClientFrame } from '../../protocol/live.ts';
import { makeParser } from '../../protocol/parse.ts';
import { refused } from '../../protocol/problem.ts';
import { Queues } from '../../store/queues.ts';
import { admitGuestFrame } from '../guest-access.ts';
import type { Parlour } from '../parlour.ts';
import type { Feeds } from './feeds.ts';
import type { Line } from './line.ts';
import type { TurnFeed } from './turn-feed.ts';

const MOST_FOLLOWED_GAMES = 500;

type ActFrame = Extract<ClientFrame, { type: 'act' }>;

const parseFrame = makeParser(ClientFrame, 'A frame');

/** One live socket: the games that it follows, its user's news or turns, and the actions sent on it. */
export class Connection {
  /** For each game, the function that stops following it. */
  private readonly followed = new Map<string, () => void>();
  /** How many actions are waiting for their user's share of the main thread. */
  private waiting = 0;
  /** A guest's frames are checked one at a time, and so keep their order. */
  private readonly guestChecks = new Queues();

  constructor(
    private readonly line: Line,
    private readonly parlour: Parlour,
    private readonly feeds: Feeds,
    /** If it has asked for turns, they come in place of news. */
    private readonly turnFeed: TurnFeed | null,
  ) {}

  start(): void {
    const { line, turnFeed } = this;
    const stopListening = this.parlour.database.notices.listen('news', line.user.id, (notice) => {
      if (notice?.topic !== 'news') this.catchUp();
      else if (turnFeed) turnFeed.hear(notice.news, notice.revision);
      else if (!this.followed.has(notice.news.gameId)) line.send({ type: 'news', ...notice.news });
    });
    line.onFrame((input) => this.receive(parseFrame(input)));
    line.socket.once('close', () => {
      for (const stop of [stopListening, ...this.followed.values()]) stop();
    });
    this.catchUp();
  }

  private async receive(frame: ClientFrame): Promise<void> {
    const { line } = this;
    if (line.user.role === 'guest') {
      await this.guestChecks.run('', () => admitGuestFrame(this.parlour, frame, line.user));
      if (!line.isOpen) return;
    }
    if (frame.type === 'act') await this.act(frame);
    else this.answer(frame);
  }

  private async act(frame: ActFrame): Promise<void> {
    const { gameId, ref } = frame;
    this.turnFeed?.acting(gameId);
    const tail = await this.submit(frame);
    if (ref !== undefined) this.line.send({ type: 'acted', gameId, ref, ...tail });
  }

  private answer(frame: Exclude<ClientFrame, ActFrame>): void {
    switch (frame.type) {
      case 'follow':
        this.follow(frame.gameId, { after: frame.after ?? 0, summary: frame.summary });
        break;
      case 'unfollow':
        this.unfollow(frame.gameId);
        break;
      case 'ping':
        this.line.send({ type: 'pong' });
    }
  }

  /** An action that must load its game takes a slot, and those behind it keep their order. */
  private submit(frame: ActFrame): Promise<Tail> {
    const { ledger, mainThread, referee } = this.parlour;
    const { socket, user } = this.line;
    const act = (): Promise<Tail> => referee.act(frame.gameId, user, frame.action, frame);
    if (this.waiting === 0 && ledger.recall(frame.gameId, 0)) return act();
    if (++this.waiting === 1) socket.pause();
    return mainThread.run(user.id, act).finally(() => {
      if (--this.waiting === 0) socket.resume();
    });
  }

  private follow(gameId: string, query: UpdateQuery): void {
    this.unfollow(gameId);
    if (this.followed.size >= MOST_FOLLOWED_GAMES) {
      const detail = `The limit is ${MOST_FOLLOWED_GAMES} games followed on one socket. Unfollow one first.`;
      throw refused('too-many-followed', detail);
    }
    const stop = this.feeds.follow(gameId, this.line.user, query, {
      write: (frame, sent) => this.line.write(frame, sent),
      fail: (error) => {
        this.unfollow(gameId);
        this.line.sendProblem(error, { request: 'follow', gameId });
      },
    });
    this.followed.set(gameId, stop);
  }

  private unfollow(gameId: string): void {
    this.followed.get(gameId)?.();
    this.followed.delete(gameId);
  }

  private catchUp(): void {
    if (this.turnFeed) this.turnFeed.sendAll();
    else this.sendTurnsAsNews();
  }

  private sendTurnsAsNews(): void {
    const { line, parlour } = this;
    const sendNews = async (): Promise<void> => {
      for (const gameId of await parlour.games.awaiting(line.user)) {
        line.send({ type: 'news', gameId, about: 'turn', yourTurn: true });
      }
    };
    parlour.mainThread.run(line.user.id, sendNews).catch((error: unknown) => line.giveUp(error));
  }
}
