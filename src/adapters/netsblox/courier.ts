import type { FastifyBaseLogger } from 'fastify';
import { GameChain } from '../battleship-service/game-chain.ts';
import { lastNumber, stretchAfter } from '../battleship-service/messages.ts';
import { unlessDeleted } from '../../play/referee.ts';
import { Problem } from '../../protocol/problem.ts';
import { makeId } from '../../store/ids.ts';
import {
  deleteRoomOf,
  holdRoom,
  type Room,
  updateHeldRoom,
  waitingProjectIds,
} from '../../store/rooms.ts';
import type { Parlour } from '../../server/parlour.ts';
import type { Cloud } from './cloud.ts';
import { roleIdOf } from './roles.ts';

/** Well over the cloud's time-out. A node that dies holds up its rooms for this long. */
const HOLD_MS = 15_000;

/** Takes each room's messages to the cloud, one at a time. How far it has come is in the room's row. */
export class Courier {
  private readonly rounds = new Set<Promise<void>>();
  private stopped = false;
  private lastComplaint = '';

  constructor(
    private readonly parlour: Parlour,
    private readonly cloud: Cloud,
    private readonly log: FastifyBaseLogger,
  ) {}

  /** Never fails: what it cannot deliver now is left for `retry`. */
  deliver(projectId: string): Promise<void> {
    const round = this.emptyRoom(projectId)
      .catch((error: unknown) => this.complain(error))
      .finally(() => this.rounds.delete(round));
    this.rounds.add(round);
    return round;
  }

  /** Delivers whatever a failure, a restart or another node has left. */
  async retry(): Promise<void> {
    const { database, uptime } = this.parlour;
    const projectIds = await waitingProjectIds(database.sql, uptime.playTime());
    await Promise.all(projectIds.map((projectId) => this.deliver(projectId)));
  }

  /** Sees out the messages that are on their way, so that none is sent again after a restart. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.rounds);
  }

  private async emptyRoom(projectId: string): Promise<void> {
    const { database, uptime } = this.parlour;
    // Whoever finds the room held can leave, because its holder looks again after letting go.
    while (!this.stopped) {
      const hold = { courier: makeId(), held_until: uptime.playTime() + HOLD_MS };
      const room = await database.write(({ sql }) =>
        holdRoom(sql, projectId, uptime.playTime(), hold),
      );
      if (!room) return;
      let progress: Partial<Room> = {};
      try {
        progress = await this.sendMessages(room);
      } finally {
        await this.update(room, { ...progress, courier: null, held_until: 0 });
      }
    }
  }

  /** Resolves with where the room's next round should begin. */
  private async sendMessages(room: Room): Promise<Partial<Room>> {
    const { database, ledger, uptime } = this.parlour;
    const chain = new GameChain(database, ledger);
    const { project_id: projectId, game_id: gameId } = room;
    const battle = await chain.read(gameId);
    const { revision, nextGameId } = battle.record;
    const { addressed, end } = stretchAfter(battle, room.delivered);
    const hasMore = end < lastNumber(battle);

    for (const { number, to, message } of addressed) {
      if (this.stopped) return {};
      const roleId = to === 'everyone' ? undefined : roleIdOf(projectId, to);
      if (await this.cloud.send({ projectId, roleId }, message)) this.lastComplaint = '';
      else this.log.warn({ projectId }, `The NetsBlox cloud rejected a "${message.type}" message`);
      const held = await this.update(room, {
        delivered: number,
        held_until: uptime.playTime() + HOLD_MS,
      });
      if (!held) return {};
    }

    if (hasMore) return { delivered: end };
    if (!nextGameId) return { delivered: end, revision };
    const next = await unlessDeleted(chain.read(nextGameId));
    if (!next) await database.write(({ sql }) => deleteRoomOf(sql, gameId));
    return { game_id: nextGameId, delivered: 0, revision: 0 };
  }

  private update(room: Room, fields: Partial<Room>): Promise<boolean> {
    return this.parlour.database.write(({ sql }) => updateHeldRoom(sql, room, fields));
  }

  /** An outage is logged once, not at every retry. */
  private complain(error: unknown): void {
    if (!(error instanceof Problem)) {
      this.log.error(error, 'Could not deliver NetsBlox messages');
    } else if (error.code !== this.lastComplaint) {
      this.log.warn({ reason: error.detail }, 'NetsBlox messages are waiting, and will be retried');
      this.lastComplaint = error.code;
    }
  }
}
