import { isComputer } from '../accounts/usernames.ts';
import { levels } from '../engine/computer.ts';
import { refused } from '../protocol/problem.ts';
import { MOST_ENTRANTS } from '../protocol/tournament.ts';
import type { Transaction } from '../store/database.ts';
import type { Player } from '../store/game-record.ts';
import {
  countCreatedBetween,
  findEntrantsAmong,
  type TournamentRow,
  unfinishedOrganisedBy,
} from '../store/tournaments.ts';

const MOST_UNFINISHED_TOURNAMENTS = 20;
/** Cancelling makes room among the unfinished, but every tournament is kept. */
const MOST_TOURNAMENTS_A_DAY = 100;
const DAY_MS = 86_400_000;
/** Only a round robin can reach it: a Swiss of the most entrants and rounds has 3,840. */
const MOST_GAMES = 10_000;
/** Far fewer, since these go on with nobody there. */
const MOST_GAMES_BETWEEN_COMPUTERS = 120;

type Length = Pick<TournamentRow, 'games_per_pair'>;

export async function checkRoomForTournament(
  transaction: Transaction,
  organiserId: string,
  now: number,
): Promise<void> {
  const { sql } = transaction;
  await transaction.lock(`tournaments of ${organiserId}`);
  if ((await countCreatedBetween(sql, organiserId, now - DAY_MS, now)) >= MOST_TOURNAMENTS_A_DAY) {
    const detail = `The limit is ${MOST_TOURNAMENTS_A_DAY} new tournaments in 24 hours for one organiser`;
    throw refused('too-many-tournaments', detail);
  }
  const { length } = await unfinishedOrganisedBy(sql, organiserId);
  if (length < MOST_UNFINISHED_TOURNAMENTS) return;
  const detail = `The limit is ${MOST_UNFINISHED_TOURNAMENTS} unfinished tournaments for one organiser. Cancel one first.`;
  throw refused('too-many-tournaments', detail);
}

export function checkSize(tournament: Length, field: Player[]): void {
  if (field.length > MOST_ENTRANTS) {
    throw refused('tournament-full', `The limit is ${MOST_ENTRANTS} entrants`);
  }
  const games = gamesAmong(field, tournament);
  if (tournament.games_per_pair && games > MOST_GAMES) {
    const detail = `The limit is ${MOST_GAMES.toLocaleString('en')} games, and a round robin of ${field.length} would have ${games.toLocaleString('en')}. A Swiss has far fewer.`;
    throw refused('tournament-full', detail);
  }
  checkComputerGames(gamesAmong(field.filter(isComputer), tournament));
}

/** Counts the organiser's tournaments that are in play as well. */
export async function checkRoomForComputers(
  transaction: Transaction,
  tournament: TournamentRow,
  field: Player[],
): Promise<void> {
  let games = gamesAmong(field.filter(isComputer), tournament);
  if (games === 0) return;
  await transaction.lock(`tournaments of ${tournament.organiser_id}`);
  const computers = levels.map((level) => `computer-${level}`);
  for (const other of await unfinishedOrganisedBy(transaction.sql, tournament.organiser_id)) {
    if (other.status !== 'playing') continue;
    games += gamesAmong(await findEntrantsAmong(transaction.sql, other.id, computers), other);
  }
  checkComputerGames(games);
}

function checkComputerGames(games: number): void {
  if (games <= MOST_GAMES_BETWEEN_COMPUTERS) return;
  const detail = `The limit is ${MOST_GAMES_BETWEEN_COMPUTERS} games of computer against computer in one organiser's tournaments at a time, and this would make ${games}`;
  throw refused('too-many-computer-games', detail);
}

/** If everyone meets everyone, which in a Swiss is once at most. */
function gamesAmong({ length }: Player[], { games_per_pair }: Length): number {
  return ((games_per_pair ?? 1) * length * (length - 1)) / 2;
}
