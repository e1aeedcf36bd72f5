import { ruleAction, ruleSeating } from '../../engine/ruling.ts';
import type { Ship } from '../../kinds/battleship/fleet.ts';
import type { Action } from '../../kinds/battleship/schemas.ts';
import { afloat, sideOf } from '../../kinds/battleship/state.ts';
import { nameOf, positionOf, viewerOf } from '../../play/game.ts';
import type { Battle } from '../battleship-service/game-chain.ts';
import { BattleshipService, seatNamed } from '../battleship-service/service.ts';
import { unlessDeleted } from '../../play/referee.ts';
import { isProblem, type Problem, refused } from '../../protocol/problem.ts';
import type { Player } from '../../store/game-record.ts';
import { deleteRoomOf, findRoomGameId, insertRoom, wakeRoom } from '../../store/rooms.ts';
import type { Parlour } from '../../server/parlour.ts';
import type { Place } from './cloud.ts';
import { placeNamed, playerAt } from './roles.ts';

export const ROOM_OPTIONS = { size: 100, firstShot: 'either' };
const FREE_SEATS = [null, null];
/** Far longer than a change to a game can take. */
const AWAKE_MS = 5 * 60_000;

/** Gives each NetsBlox room one current game, and its seats to the first two roles to place a ship. */
export class Rooms {
  private readonly battleship: BattleshipService;

  constructor(private readonly parlour: Parlour) {
    this.battleship = new BattleshipService(parlour);
  }

  async act(place: Place, action: Action): Promise<void> {
    const player = playerAt(place);
    const { record } = await this.gameToChange(place);
    if (viewerOf(record, player) === null) await this.seat(record.id, player, action);
    try {
      await this.battleship.act({ gameId: record.id, player }, action);
    } catch (error) {
      // A reset has freed the seat in the meantime.
      if (!isProblem(error, 'not-seated')) throw error;
      await this.act(place, action);
    }
  }

  /** Only those that have been placed: the official example takes five to mean a ready fleet. */
  async activeShips(place: Place, role = ''): Promise<Ship[]> {
    const { record, state } = await this.gameIn(place);
    const asked = role.trim() ? placeNamed(place, role) : place;
    // A role that has been renamed is still known to the game by the name that it sat down with.
    const seat = asked ? viewerOf(record, playerAt(asked)) : seatNamed(record, role);
    if (seat !== null) {
      return afloat(state, seat).filter((ship) => sideOf(state, seat).placed.includes(ship));
    }
    if (record.seats.includes(null)) return [];
    throw seatsTaken(record.seats);
  }

  /** Any role may, or a room whose two players had left could never play again. */
  async reset(place: Place): Promise<void> {
    const { record } = await this.gameToChange(place);
    if (record.seats.some(Boolean)) await this.battleship.reset(record.id, () => FREE_SEATS);
  }

  /** Seats a role only if the rules would accept its action, so that a refusal changes nothing. */
  private seat(gameId: string, player: Player, action: Action): Promise<void> {
    const { ledger, random } = this.parlour;
    return ledger.update(gameId, async (game) => {
      const { rules, record } = game;
      if (record.nextGameId || viewerOf(record, player) !== null) return;
      const seat = record.seats.indexOf(null);
      if (seat === -1) throw seatsTaken(record.seats);

      const seats = record.seats.with(seat, player);
      const trial = ruleAction(rules, positionOf(game), seat, action, {
        random,
        names: seats.map(nameOf),
      });
      if ('code' in trial) throw refused(trial.code, trial.message);
      await ledger.commit(game, {
        ruling: ruleSeating(rules, positionOf(game), seat),
        fields: { seats },
      });
    });
  }

  /** Wakes the room first, so that a crash straight after the change cannot strand its messages. */
  private async gameToChange(place: Place): Promise<Battle> {
    const { database, uptime } = this.parlour;
    const battle = await this.gameIn(place);
    await database.write(({ sql }) => wakeRoom(sql, place.projectId, uptime.playTime() + AWAKE_MS));
    return battle;
  }

  private async gameIn(place: Place): Promise<Battle> {
    const { database } = this.parlour;
    const { chain } = this.battleship;
    const id = (await findRoomGameId(database.sql, place.projectId)) ?? (await this.open(place));
    const battle = await unlessDeleted(chain.current(id));
    if (battle) return battle;
    // The game was left for so long that it has been tidied away.
    await database.write(({ sql }) => deleteRoomOf(sql, id));
    return this.gameIn(place);
  }

  private open({ projectId }: Place): Promise<string> {
    const { database, gameStarter } = this.parlour;
    return database.write(async (transaction) => {
      await transaction.lock(`room ${projectId}`);
      const existing = await findRoomGameId(transaction.sql, projectId);
      if (existing) return existing;
      const draft = { kind: 'battleship', seats: FREE_SEATS, options: ROOM_OPTIONS } as const;
      const { id } = await gameStarter.deal(transaction, draft);
      await insertRoom(transaction.sql, projectId, id);
      return id;
    });
  }
}

function seatsTaken(seats: readonly (Player | null)[]): Problem {
  const players = seats.map(nameOf).join(' and ');
  return refused('seats-taken', `${players} are playing. Restart the game to free their seats.`);
}
