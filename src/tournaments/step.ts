import { itemAt } from '../engine/lists.ts';
import type { Random } from '../engine/random.ts';
import type { Result, Seat } from '../engine/rules.ts';
import type { Dealer } from '../play/dealer.ts';
import type { Presence } from '../play/presence.ts';
import type { Uptime } from '../play/uptime.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import { readChanges } from '../store/games.ts';
import {
  insertPairing,
  type PairingRow,
  scorePairing,
  unscoredGames,
  unscoredPairings,
} from '../store/pairings.ts';
import {
  type EntrantRow,
  findEntrants,
  saveEntrant,
  type TournamentRow,
} from '../store/tournaments.ts';
import { hasLeft, noteMeeting, type Pair } from './card.ts';
import { lockTournament, publish } from './change.ts';
import type { Plan, Table } from './plan.ts';
import { planRoundRobin } from './round-robin.ts';
import { scoreBye, scoreForfeit, scoreGame } from './scoring.ts';
import { planSwiss } from './swiss.ts';

const planners = { 'round-robin': planRoundRobin, swiss: planSwiss };

export interface Staff {
  dealer: Dealer;
  presence: Presence;
  uptime: Uptime;
  random: Random;
}

/** A game that must not go on: `leaver` has left or, if there is none, all is cancelled. */
export interface Stoppage {
  gameId: string;
  leaver?: EntrantRow;
}

/**
 * Scores the games that have ended and deals those that are due. It works from rows alone, in one
 * transaction, so a step that is repeated, raced or cut short neither doubles nor drops a game.
 */
export class Step {
  private readonly changed = new Set<EntrantRow>();

  private constructor(
    private readonly transaction: Transaction,
    private readonly staff: Staff,
    private readonly tournament: TournamentRow,
    private readonly entrants: EntrantRow[],
  ) {}

  static async take(transaction: Transaction, staff: Staff, id: string): Promise<Stoppage[]> {
    const tournament = await lockTournament(transaction, id);
    if (!tournament.active) return [];
    return new Step(transaction, staff, tournament, await findEntrants(transaction.sql, id)).run();
  }

  private async run(): Promise<Stoppage[]> {
    const { transaction, tournament, entrants } = this;
    const cancelled = tournament.status === 'cancelled';
    const tables = await this.scoreEndedGames();
    const hall = { tournament, entrants, tables: [...tables.values()], random: this.staff.random };
    const lastPairing = tournament.last_pairing;
    if (!cancelled) await this.follow(planners[tournament.format](hall));

    const { round, last_pairing } = tournament;
    const active = tables.size > 0 || last_pairing > lastPairing;
    for (const entrant of this.changed) await saveEntrant(transaction.sql, tournament.id, entrant);
    if (this.changed.size > 0 || !active) {
      const status = active || cancelled ? tournament.status : 'ended';
      await publish(transaction, tournament, { status, active, round, last_pairing });
    }

    return [...tables].flatMap(([gameId, { pair }]): Stoppage[] => {
      const leaver = pair.find(hasLeft);
      return cancelled ? [{ gameId }] : leaver ? [{ gameId, leaver }] : [];
    });
  }

  /** Returns the games that are still in progress, by id. */
  private async scoreEndedGames(): Promise<Map<string, Table>> {
    const { sql } = this.transaction;
    const games = await unscoredGames(sql, this.tournament.id);
    const tables = new Map<string, Table>();
    for (const pairing of await unscoredPairings(sql, this.tournament.id)) {
      const game = games.get(pairing.game_id);
      if (!game || pairing.second === null) throw new Error('An unscored pairing has no game');
      const pair: Pair = [
        itemAt(this.entrants, pairing.first),
        itemAt(this.entrants, pairing.second),
      ];
      if (game.result) await this.score(pairing, pair, game.result, await this.whoCame(game));
      else tables.set(game.id, this.tableOf(game, pair, pairing.round));
    }
    return tables;
  }

  private async score(row: PairingRow, pair: Pair, result: Result, came: Seat[]): Promise<void> {
    const { sql } = this.transaction;
    await scorePairing(sql, row.tournament_id, row.number, { ending: result.reason });
    for (const { pairing, seat, points } of scoreGame(row.number, pair, { ...result, came })) {
      const score = seat === 0 ? { first_points: points } : { second_points: points };
      await scorePairing(sql, row.tournament_id, pairing, score);
    }
    for (const entrant of pair) this.changed.add(entrant);
  }

  /** Those who acted, and a winner who had no chance to but was following the game. */
  private async whoCame(game: GameRecord): Promise<Seat[]> {
    const seats = [...game.seats.keys()];
    if (game.result?.reason === 'play') return seats;
    const changes = await readChanges(this.transaction.sql, game, -1);
    const events = changes.flatMap((change) => change.events);
    const present = this.staff.presence.seatsPresent(game);
    return seats.filter(
      (seat) =>
        events.some((event) => 'seat' in event && event.seat === seat) ||
        (seat === game.result?.winner && present.includes(seat)),
    );
  }

  private tableOf(game: GameRecord, pair: Pair, round: number | null): Table {
    const present = this.staff.presence.seatsPresent(game);
    const attended = game.awaiting.some((seat) => present.includes(seat));
    const missing = attended ? [] : game.awaiting.map((seat) => itemAt(pair, seat));
    const silence = this.staff.uptime.playTime() - (game.clock?.since ?? 0);
    return { pair, round, missing, silence };
  }

  private async follow({ round, games = [], forfeits = [], bye }: Plan): Promise<void> {
    const { id, kind, options, clock } = this.tournament;
    if (round) this.tournament.round = round;
    for (const pair of games) {
      const seats = pair.map(({ id, username, bot }) => ({ id, username, bot }));
      const draft = { kind, options, clock, seats, tournamentId: id };
      const game = await this.staff.dealer.deal(this.transaction, draft);
      noteMeeting(pair);
      await this.record(pair, { game_id: game.id, ending: null }, []);
    }
    for (const pair of forfeits) {
      noteMeeting(pair);
      await this.record(pair, { game_id: null, ending: 'forfeit' }, scoreForfeit(pair));
    }
    if (bye) await this.record([bye], { game_id: null, ending: 'bye' }, [scoreBye(bye)]);
  }

  private async record(
    seats: EntrantRow[],
    outcome: Pick<PairingRow, 'game_id' | 'ending'>,
    [first_points = 0, second_points = 0]: number[],
  ): Promise<void> {
    await insertPairing(this.transaction.sql, {
      tournament_id: this.tournament.id,
      number: ++this.tournament.last_pairing,
      round: this.tournament.round || null,
      first: itemAt(seats, 0).number,
      second: seats[1]?.number ?? null,
      first_points,
      second_points,
      ...outcome,
    });
    for (const entrant of seats) this.changed.add(entrant);
  }
}
