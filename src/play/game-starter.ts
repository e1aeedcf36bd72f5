import type { Limit } from '../accounts/limits.ts';
import { makeClock } from '../engine/clock.ts';
import { History } from '../engine/history.ts';
import type { Random } from '../engine/random.ts';
import { firstPosition, ruleOpening } from '../engine/ruling.ts';
import type { TimeControl } from '../protocol/game.ts';
import { refused } from '../protocol/problem.ts';
import type { Transaction } from '../store/database.ts';
import { countUnfinishedCreatedBy } from '../store/game-lists.ts';
import type { GameRecord, NewRecord, Player } from '../store/game-record.ts';
import { insertGame } from '../store/games.ts';
import { makeId } from '../store/ids.ts';
import { announce } from './announce.ts';
import { openCall } from './call.ts';
import { checkComputerCanPlay } from './computer-of.ts';
import { progressAfter } from './game.ts';
import { isAgainstOwnHand } from './hand.ts';
import type { Kinds } from './kinds.ts';
import { rehearse } from './rehearse.ts';
import type { RuleGuard } from './rule-guard.ts';
import { checkRateable } from './terms.ts';
import type { Uptime } from './uptime.ts';

const MOST_UNFINISHED_GAMES = 200;

/** A game to be. Its options and its number of seats are already checked. */
export interface Draft {
  id?: string;
  kind: string;
  seats: readonly (Player | null)[];
  options?: object;
  clock?: TimeControl | null;
  rated?: boolean;
  public?: boolean;
  /** Left out for a game that the server pairs. */
  creatorId?: string | null;
  tournamentId?: string | null;
  attemptId?: string;
}

/** Begins games. It works inside a transaction, so that a pairing and its game are one write. */
export class GameStarter {
  constructor(
    private readonly kinds: Kinds,
    private readonly guard: RuleGuard,
    private readonly newGames: Limit,
    private readonly uptime: Uptime,
    private readonly random: Random,
  ) {}

  hosts(kind: string): boolean {
    return this.kinds.find(kind) !== undefined;
  }

  /** If it refuses, it has written nothing. */
  async deal(transaction: Transaction, draft: Draft): Promise<GameRecord> {
    const { creatorId } = draft;
    if (creatorId) {
      this.newGames.check(creatorId);
      await checkRoomForGame(transaction, creatorId);
      transaction.whenCommitted(() => this.newGames.count(creatorId));
    }
    const kind = this.guard.around(this.kinds.of(draft), draft.seats.length);
    const { rules, defaults, allowanceSeconds = 0 } = kind;
    const options = { ...defaults, ...draft.options };
    if (draft.rated) checkRateable(kind, options, draft.seats.length);
    checkComputerCanPlay(kind, options, draft.seats);
    const first = firstPosition(rules, options, draft.seats.length);
    const control = draft.clock && { increment: 0, ...draft.clock };
    const unopened: NewRecord = {
      id: draft.id ?? makeId(),
      kind: draft.kind,
      options,
      rated: draft.rated ?? false,
      public: draft.public ?? false,
      listed:
        !draft.attemptId &&
        !isAgainstOwnHand(draft.seats) &&
        draft.seats.some((player) => player?.username),
      creatorId: draft.creatorId ?? null,
      tournamentId: draft.tournamentId ?? null,
      attemptId: draft.attemptId ?? null,
      createdAt: this.uptime.now(),
      revision: 0,
      seats: draft.seats,
      absent: [],
      programs: [],
      awaiting: [],
      turns: 0,
      awaitedSince: null,
      result: null,
      outcomes: first.outcomes,
      clock: control ? makeClock(control, draft.seats.length, allowanceSeconds) : null,
      rematchOffers: [],
      nextGameId: null,
    };
    const playTime = this.uptime.playTime();
    if (unopened.tournamentId) Object.assign(unopened, openCall(unopened, playTime));

    const opening = ruleOpening(rules, first, this.random);
    const game = { kind, rules, state: first.state, history: new History(rules, first.state) };
    rehearse(game, opening);
    const progress = progressAfter(game, unopened, opening, playTime);
    const change = { at: unopened.createdAt, events: opening.events };
    const record = await insertGame(transaction, { ...unopened, ...progress }, change);
    announce(transaction, record, 'created');
    return record;
  }
}

async function checkRoomForGame(transaction: Transaction, creatorId: string): Promise<void> {
  await transaction.lock(`games of ${creatorId}`);
  if ((await countUnfinishedCreatedBy(transaction.sql, creatorId)) < MOST_UNFINISHED_GAMES) return;
  throw refused(
    'too-many-games',
    `The limit is ${MOST_UNFINISHED_GAMES} unfinished games created by one user. Finish or delete one first.`,
  );
}
