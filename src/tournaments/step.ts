import { itemAt } from '../engine/lists.ts';
import type { Result } from '../engine/rules.ts';
import type { GameStarter } from '../play/game-starter.ts';
import { Problem } from '../protocol/problem.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import {
  awardByes,
  insertPairings,
  type PairingRow,
  scorePairing,
  unscoredGames,
  unscoredPairings,
} from '../store/pairings.ts';
import {
  type EntrantRow,
  findEntrants,
  releaseEntrants,
  saveEntrants,
  type TournamentRow,
  updateTournament,
} from '../store/tournaments.ts';
import { hasLeft, type Pair } from './card.ts';
import { lockTournament, publish } from './change.ts';
import { planRoundRobin } from './round-robin.ts';
import {
  noteMeeting,
  notePresent,
  noteSatOut,
  type Score,
  scoreBye,
  scoreForfeit,
  scoreGame,
} from './scoring.ts';
import type { Round } from './swiss.ts';

/** The most games that a step scores, deals or stops, so that nobody else's write waits for long. */
const GAMES_AT_ONCE = 12;

/** A game that must not go on: `leaver` has left or, if there is none, all is cancelled. */
export interface Stoppage {
  gameId: string;
  leaver?: EntrantRow;
}

/** A Swiss round, which is paired outside any transaction. With `null`, it could not be. */
export interface Draw {
  number: number;
  round: Round | null;
}

/** What a step leaves to be done. */
export interface Remainder {
  due: boolean;
  stoppages: Stoppage[];
  toDraw?: { number: number; roundsLeft: number; entrants: EntrantRow[] };
}

interface Table {
  pair: Pair;
  game: GameRecord;
}

/**
 * Scores the games that have ended and deals those that are due. It works from rows alone, in one
 * transaction, so a step that is repeated, raced or cut short neither doubles nor drops a game.
 */
export class Step {
  private readonly changed = new Set<EntrantRow>();
  private readonly pairings: PairingRow[] = [];
  /** The games that are not yet scored. */
  private readonly tables: Table[] = [];
  private readonly remainder: Remainder = { due: false, stoppages: [] };

  private constructor(
    private readonly transaction: Transaction,
    private readonly gameStarter: GameStarter,
    private readonly tournament: TournamentRow,
    private readonly entrants: EntrantRow[],
  ) {}

  static async take(
    transaction: Transaction,
    gameStarter: GameStarter,
    id: string,
    draw?: Draw,
  ): Promise<Remainder> {
    const tournament = await lockTournament(transaction, id);
    // It waits for a kind that has been removed, and is still due when that returns.
    const isWaiting = tournament.status === 'playing' && !gameStarter.hosts(tournament.kind);
    if (!tournament.active || isWaiting) return { due: false, stoppages: [] };
    const step = new Step(
      transaction,
      gameStarter,
      tournament,
      await findEntrants(transaction.sql, id),
    );
    await step.scoreEndedGames();
    if (tournament.status === 'playing') {
      await (tournament.format === 'swiss' ? step.runSwiss(draw) : step.runRoundRobin());
    }
    step.findStoppages();
    await step.save();
    return step.remainder;
  }

  private async scoreEndedGames(): Promise<void> {
    const { sql } = this.transaction;
    const games = await unscoredGames(sql, this.tournament.id);
    let scored = 0;
    for (const pairing of await unscoredPairings(sql, this.tournament.id)) {
      const game = games.get(pairing.game_id);
      if (!game || pairing.second === null) throw new Error('An unscored pairing has no game');
      const table = { pair: this.pairOf([pairing.first, pairing.second]), game };
      if (game.result && ++scored <= GAMES_AT_ONCE) await this.score(pairing, table, game.result);
      else this.tables.push(table);
    }
    this.remainder.due ||= scored > GAMES_AT_ONCE;
  }

  private async score(row: PairingRow, { pair, game }: Table, result: Result): Promise<void> {
    const { sql } = this.transaction;
    const { id, format } = this.tournament;
    for (const [seat, entrant] of pair.entries()) {
      this.changed.add(entrant);
      if (game.absent.includes(seat)) continue;
      if (notePresent(entrant)) await awardByes(sql, id, entrant.number);
    }
    await scorePairing(
      sql,
      id,
      row.number,
      columnsOf(scoreGame(pair, format, game, result.reason)),
    );
  }

  private async runRoundRobin(): Promise<void> {
    const playing = this.tables.map(({ pair }) => pair);
    const gamesPerPair = this.tournament.games_per_pair ?? 0;
    const { games = [], forfeits = [] } = planRoundRobin(this.entrants, playing, gamesPerPair);
    for (const pair of games.slice(0, GAMES_AT_ONCE)) await this.deal(pair);
    for (const pair of forfeits) {
      noteMeeting(pair, 'round-robin');
      this.record(pair, null, scoreForfeit(pair));
    }
    this.remainder.due ||= games.length > GAMES_AT_ONCE || forfeits.length > 0;
  }

  private async runSwiss(draw?: Draw): Promise<void> {
    const { tournament, entrants, remainder } = this;
    const number = tournament.round + 1;
    const roundsLeft = (tournament.rounds ?? 0) - tournament.round;
    if (this.tables.length === 0 && tournament.undealt.length === 0 && roundsLeft > 0) {
      // Another node may have drawn this round meanwhile.
      if (draw?.number !== number) remainder.toDraw = { number, roundsLeft, entrants };
      else if (draw.round) this.begin(draw.round);
    }
    for (const fixture of tournament.undealt.splice(0, GAMES_AT_ONCE)) {
      await this.deal(this.pairOf(fixture));
    }
    remainder.due ||= tournament.undealt.length > 0 || remainder.toDraw !== undefined;
  }

  private begin({ games, bye }: Round): void {
    this.tournament.round += 1;
    this.tournament.undealt = [...games];
    const playing = new Set(games.flat());
    for (const entrant of this.entrants.filter(({ number }) => !playing.has(number))) {
      this.changed.add(entrant);
      if (entrant.number === bye) this.record([entrant], null, scoreBye(entrant));
      else noteSatOut(entrant);
    }
  }

  private async deal(pair: Pair): Promise<void> {
    const { id, kind, options, clock, format } = this.tournament;
    const seats = pair.map(({ id, username, bot }) => ({ id, username, bot }));
    const draft = { kind, options, clock, seats, tournamentId: id };
    const game = await this.gameStarter.deal(this.transaction, draft).catch((error: unknown) => {
      if (error instanceof Problem) return null;
      throw error;
    });
    noteMeeting(pair, format);
    this.remainder.due ||= !game || game.result !== null;
    if (!game) {
      // A game that its kind cannot begin counts as aborted, so that the tournament goes on.
      this.record(pair, null, { ending: 'aborted', points: [0, 0] });
      return;
    }
    for (const player of seats) this.transaction.announce({ topic: 'entrant', key: player.id });
    this.record(pair, game.id, null);
    this.tables.push({ pair, game });
  }

  private record(seats: EntrantRow[], gameId: string | null, score: Score | null): void {
    this.pairings.push({
      tournament_id: this.tournament.id,
      number: ++this.tournament.last_pairing,
      round: this.tournament.round || null,
      first: itemAt(seats, 0).number,
      second: seats[1]?.number ?? null,
      game_id: gameId,
      ...columnsOf(score),
    });
    for (const entrant of seats) this.changed.add(entrant);
  }

  private findStoppages(): void {
    const stoppages = this.tables.flatMap(({ pair, game }): Stoppage[] => {
      if (game.result) return [];
      if (this.tournament.status === 'cancelled') return [{ gameId: game.id }];
      const resigned = game.clock?.call?.resigned ?? [];
      const leaver = pair.find((entrant, seat) => hasLeft(entrant) && !resigned.includes(seat));
      return leaver ? [{ gameId: game.id, leaver }] : [];
    });
    this.remainder.stoppages = stoppages.slice(0, GAMES_AT_ONCE);
    this.remainder.due ||= stoppages.length > 0;
  }

  private async save(): Promise<void> {
    const { transaction, tournament } = this;
    const { sql } = transaction;
    const { id, round, last_pairing } = tournament;
    const { due } = this.remainder;
    const active = due || this.tables.length > 0;
    if (active && this.changed.size === 0) {
      if (due !== tournament.due) await updateTournament(sql, id, { due });
      return;
    }
    await insertPairings(sql, this.pairings);
    await saveEntrants(sql, id, [...this.changed]);
    if (!active) await releaseEntrants(sql, id);
    const status = !active && tournament.status === 'playing' ? 'ended' : tournament.status;
    const undealt = JSON.stringify(tournament.undealt);
    await publish(transaction, tournament, { status, active, due, round, undealt, last_pairing });
  }

  private pairOf([first, second]: [number, number]): Pair {
    return [itemAt(this.entrants, first), itemAt(this.entrants, second)];
  }
}

function columnsOf(
  score: Score | null,
): Pick<PairingRow, 'ending' | 'first_points' | 'second_points'> {
  const [first_points = 0, second_points = 0] = score?.points ?? [];
  return { ending: score?.ending ?? null, first_points, second_points };
}
