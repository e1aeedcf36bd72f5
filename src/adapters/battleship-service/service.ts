import { foldUsername, isComputer } from '../../accounts/usernames.ts';
import { otherSeat, type Seat } from '../../engine/rules.ts';
import { parseShip, type Ship, shipLengths, ships } from '../../kinds/battleship/fleet.ts';
import type { Action } from '../../kinds/battleship/schemas.ts';
import { afloat, sideOf } from '../../kinds/battleship/state.ts';
import type { Parlour } from '../../server/parlour.ts';
import { GameChain } from './game-chain.ts';
import { type ResultOf, type RpcName, rpcs } from './protocol.ts';
import { isProblem, refused } from '../../protocol/problem.ts';
import type { GameRecord, Player } from '../../store/game-record.ts';
import { nameOf, seatOf } from '../../play/game.ts';
import { checkNotBinding } from '../../play/rematches.ts';
import type { Guards } from '../../play/referee.ts';
import type { Battle } from './game-chain.ts';

const WAIT_FOR_COMPUTER_SECONDS = 10;

export interface Caller extends Guards {
  /** Any game of the chain. */
  gameId: string;
  player: Player;
}

/** Battleship in the vocabulary of NetsBlox's service. It has no rules of its own. */
export class BattleshipService {
  readonly chain: GameChain;

  constructor(private readonly parlour: Parlour) {
    this.chain = new GameChain(parlour.database, parlour.ledger);
  }

  async call(caller: Caller, name: RpcName, args: unknown): Promise<ResultOf<RpcName>> {
    switch (name) {
      case 'start':
        await this.start(caller, actionOf(name, args));
        return true;
      case 'placeShip':
      case 'fire': {
        const hit = await this.act(caller, actionOf(name, args));
        return name === 'fire' ? hit : true;
      }
      case 'remainingShips':
      case 'activeShips': {
        const names = await this.activeShips(caller, rpcs[name].parse(args).roleID);
        return name === 'activeShips' ? names : names.length;
      }
      case 'allShips':
      case 'shipLength':
        await this.chain.current(caller.gameId);
        return lookUp(name, args);
      case 'reset':
        await this.reset(caller.gameId, (record) => sameSeats(record, caller.player));
        return true;
    }
  }

  /** Resolves with whether a ship was hit. */
  async act(caller: Caller, action: Action): Promise<boolean> {
    const { id } = (await this.chain.current(caller.gameId)).record;
    try {
      const { events } = await this.parlour.referee.act(id, caller.player, action, caller);
      return events.some(({ type }) => type === 'hit');
    } catch (error) {
      const overtaken =
        isProblem(error, 'game-over') && (await this.chain.read(id)).record.nextGameId;
      if (overtaken) return this.act(caller, action);
      throw error;
    }
  }

  private async activeShips({ gameId, player }: Caller, role = ''): Promise<Ship[]> {
    const { record, state } = await this.chain.current(gameId);
    // This looks only at hits, which everyone saw. A whole view would cost as much as its shots.
    return afloat(state, role.trim() ? seatNamed(record, role) : seatOf(record, player));
  }

  /**
   * The computer places its fleet beside the caller and starts as soon as it can, so a program
   * with a ready fleet would always ask either too early or too late.
   */
  private async start(caller: Caller, action: Action): Promise<void> {
    const battle = await this.chain.current(caller.gameId);
    const { id, seats } = battle.record;
    const seat = seatOf(battle.record, caller.player);
    const opponent = seats[otherSeat(seat)];
    const isBesideComputer = opponent && isComputer(opponent) && isReady(battle, seat);
    if (isBesideComputer) {
      const isOver = (now: Battle): boolean => isReady(now, otherSeat(seat)) || !!now.record.result;
      await this.chain.waitFor(id, WAIT_FOR_COMPUTER_SECONDS, isOver);
    }
    try {
      await this.act(caller, action);
    } catch (error) {
      const isLate = isProblem(error, 'already-started') || isProblem(error, 'too-late');
      const hasFired = sideOf(battle.state, seat).shots !== null;
      if (!isBesideComputer || !isLate || hasFired) throw error;
    }
  }

  /** Resets that come at once share one fresh game. `reseat` may refuse, by throwing. */
  async reset(gameId: string, reseat: (record: GameRecord) => GameRecord['seats']): Promise<void> {
    const { record } = await this.chain.current(gameId);
    await this.parlour.ledger.update(record.id, async (game) => {
      const seats = reseat(game.record);
      if (!game.record.nextGameId) await this.parlour.rematches.succeed(game, seats);
    });
  }
}

export function actionOf(name: 'placeShip' | 'start' | 'fire', args: unknown): Action {
  if (name === 'placeShip') return { type: 'place', ...rpcs.placeShip.parse(args) };
  return name === 'fire' ? { type: 'fire', ...rpcs.fire.parse(args) } : { type: 'start' };
}

/** The RPCs whose answer is the same in every game. */
export function lookUp(name: 'allShips' | 'shipLength', args: unknown): Ship[] | number {
  if (name === 'allShips') return [...ships];
  const asked = rpcs.shipLength.parse(args).ship;
  const ship = parseShip(asked);
  if (!ship) throw refused('invalid-ship', `Ship "${asked}" not found!`);
  return shipLengths[ship];
}

export function seatNamed({ seats }: GameRecord, role: string): Seat {
  const seat = seats.findIndex((each) => each && foldUsername(nameOf(each)) === foldUsername(role));
  if (seat === -1) throw refused('unknown-role', `Role "${role}" is not playing in this game`);
  return seat;
}

function isReady({ state }: Battle, seat: Seat): boolean {
  return sideOf(state, seat).placed.length === ships.length;
}

/** A reset wipes out a result and begins a game unasked, which is only for friends to do. */
function sameSeats(record: GameRecord, player: Player): GameRecord['seats'] {
  seatOf(record, player);
  checkNotBinding(record, 'cannot be reset');
  if (record.rated) throw refused('rated-game', 'A rated game cannot be reset');
  if (!record.creatorId) throw refused('quick-play-game', 'A quick-play game cannot be reset');
  if (record.public && !record.seats.includes(null)) {
    throw refused('public-game', 'A public game cannot be reset once someone has joined it');
  }
  return record.seats;
}
