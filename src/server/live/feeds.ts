import type { Viewer } from '../../engine/history.ts';
import { type Game, viewerOf } from '../../play/game.ts';
import { checkCursor, type UpdateQuery } from '../../play/games.ts';
import type { ServerFrame } from '../../protocol/live.ts';
import type { GameRecord, Player } from '../../store/game-record.ts';
import { ANY_KEY } from '../../store/notices.ts';
import type { Parlour } from '../parlour.ts';

interface Outlet {
  /** `sent` is called once the frame has been sent on. */
  write(frame: Buffer, sent?: () => void): void;
  /** The game cannot be followed, or no longer can. */
  fail(error: unknown): void;
}

interface Follower extends UpdateQuery {
  player: Player;
  outlet: Outlet;
  /** Whether it has had its first frame, which comes even if there are no events. */
  begun: boolean;
  /** It is being sent the game so far, a page at a time, so a change need not wake it. */
  isCatchingUp: boolean;
  leave: (() => void) | null;
  /** Who sat in the game when it was last looked at. */
  seats: GameRecord['seats'];
}

/** Pushes each game's events to its followers on this node, with no gap and no repeat. */
export class Feeds {
  private readonly followers = new Map<string, Set<Follower>>();

  constructor(private readonly parlour: Parlour) {
    const { notices } = parlour.database;
    notices.listen('game', ANY_KEY, (notice) => {
      if (notice?.topic === 'game') void this.wake(notice.key, notice.revision);
      else for (const gameId of this.followers.keys()) void this.wake(gameId);
    });
    // A deleted account changes the names in a summary, with no change to the game.
    notices.listen('user', ANY_KEY, (notice) => {
      if (!notice) return;
      for (const [gameId, followers] of this.followers) {
        const seats = [...followers].flatMap((follower) => follower.seats);
        if (seats.some((player) => player?.id === notice.key)) void this.wake(gameId);
      }
    });
  }

  /** Returns the function that stops following. */
  follow(
    gameId: string,
    player: Player,
    { after, summary }: UpdateQuery,
    outlet: Outlet,
  ): () => void {
    const unstarted = { begun: false, isCatchingUp: true, leave: null, seats: [] };
    const follower: Follower = { after, summary, player, outlet, ...unstarted };
    const followers = this.followers.get(gameId) ?? new Set();
    this.followers.set(gameId, followers.add(follower));
    void this.catchUp(gameId, follower);
    return () => {
      if (!followers.delete(follower)) return;
      if (followers.size === 0) this.followers.delete(gameId);
      follower.leave?.();
    };
  }

  /** Sends one page, within the follower's share of the main thread. */
  private async catchUp(gameId: string, follower: Follower): Promise<void> {
    const { games, mainThread } = this.parlour;
    const { player, outlet } = follower;
    const isFollowing = (): boolean => this.followers.get(gameId)?.has(follower) ?? false;
    try {
      await mainThread.run(player.id, async () => {
        if (!isFollowing()) return;
        const game = await games.open(gameId, player);
        checkCursor(game, player, follower.after);
        follower.isCatchingUp = false;
        if (isFollowing()) this.push(game, [follower]);
      });
    } catch (error) {
      if (isFollowing()) outlet.fail(error);
    }
  }

  private async wake(gameId: string, revision = Infinity): Promise<void> {
    const { ledger } = this.parlour;
    const followers = this.followers.get(gameId);
    if (!followers) return;
    try {
      this.push(
        ledger.recall(gameId, revision) ?? (await ledger.read(gameId, revision)),
        followers,
      );
    } catch (error) {
      for (const { outlet } of followers) outlet.fail(error);
    }
  }

  private push(game: Game, followers: Iterable<Follower>): void {
    const { games, presence } = this.parlour;
    const { record, history } = game;
    let last: (UpdateQuery & { seesAs: Viewer; frame: Buffer; cursor: number }) | undefined;
    for (const follower of followers) {
      if (follower.isCatchingUp) continue;
      const { player, after, summary } = follower;
      follower.seats = record.seats;
      const seat = viewerOf(record, player);
      const cursor = history.cursor(seat);
      // A newcomer's cursor may come from another node, and be ahead of the notice that woke this.
      if (after > cursor || (after === cursor && follower.begun && !summary)) continue;

      // Followers who are owed the same share one frame. A summary names the seat.
      const seesAs = summary ? seat : history.seesAs(seat);
      if (last?.seesAs !== seesAs || last.after !== after || last.summary !== summary) {
        const update = games.updateOf(game, player, follower);
        const events: ServerFrame = { type: 'events', gameId: record.id, ...update };
        const frame = Buffer.from(JSON.stringify(events));
        last = { seesAs, after, summary, frame, cursor: update.cursor };
      }
      follower.isCatchingUp = last.cursor < cursor;
      const sendMore = (): void => void this.catchUp(record.id, follower);
      follower.outlet.write(last.frame, follower.isCatchingUp ? sendMore : undefined);
      follower.after = last.cursor;
      follower.begun = true;
      if (seat !== null) follower.leave ??= presence.hold(record.id, seat);
    }
  }
}
