import { sql as raw } from 'kysely';
import { itemAt } from '../../engine/lists.ts';
import type { Sql } from '../driver.ts';
import type { Tables } from '../schema/index.ts';
import type { Attendance, Card } from '../schema/tournaments.ts';

/** What is read of a card of format 1. */
interface OldCard {
  attendance: 'unknown' | 'came' | 'missed';
  timeouts: number;
  /** Walkovers whose point hung on the winner's next game. */
  claims: { pairing: number; seat: number }[];
}

/** Games say who has not come to them, entrants whether they are there, and cards count byes as FIDE does. */
export async function upgradeTournaments(sql: Sql): Promise<void> {
  const columns = [
    ['games', 'absent', 'integer', 0],
    ['tournaments', 'due', 'boolean', true],
    ['tournaments', 'undealt', 'json', '[]'],
    ['entrants', 'live', 'boolean', false],
    ['entrants', 'attendance', 'text', 'expected'],
    ['entrants', 'consent', 'text', 'added'],
  ] as const;
  for (const [table, name, type, value] of columns) {
    await sql.schema
      .alterTable(table)
      .addColumn(name, type, (column) => column.notNull().defaultTo(value))
      .execute();
  }
  for (const [name, condition] of [
    ['entrants_live', raw<boolean>`live`],
    ['entrants_declined', raw<boolean>`consent = 'declined'`],
  ] as const) {
    await sql.schema.createIndex(name).on('entrants').column('user_id').where(condition).execute();
  }

  const tournaments = sql
    .selectFrom('tournaments')
    .select(['id', 'format', 'round', 'status', 'active']);
  for (const tournament of await tournaments.execute()) await upgradeEntrants(sql, tournament);
}

async function upgradeEntrants(
  sql: Sql,
  tournament: { id: string; format: string; round: number; status: string; active: boolean },
): Promise<void> {
  const { id, format, round, status, active } = tournament;
  const entrants = await sql
    .selectFrom('entrants')
    .select(['user_id', 'number', 'withdrawn', raw<OldCard>`card`.as('card')])
    .where('tournament_id', '=', id)
    .execute();
  if (active) for (const { card } of entrants) await grantClaims(sql, id, card);
  const pairings = await sql
    .selectFrom('pairings')
    .selectAll()
    .where('tournament_id', '=', id)
    .orderBy('number')
    .execute();

  for (const { user_id, number, withdrawn, card: old } of entrants) {
    const own = pairings.filter(({ first, second }) => first === number || second === number);
    const size = status === 'open' || pairings.length + Number(active) === 0 ? 0 : entrants.length;
    const card = cardOf(number, own, size, format === 'swiss' ? round : null);
    card.came ||= old.attendance === 'came';
    const isAbsent = old.attendance === 'missed' && old.timeouts >= 2;
    const attendance: Attendance = isAbsent ? 'absent' : card.came ? 'present' : 'expected';
    await sql
      .updateTable('entrants')
      .set({
        card: JSON.stringify(card),
        live: active && !withdrawn,
        attendance,
        consent: card.came ? 'joined' : 'added',
      })
      .where('tournament_id', '=', id)
      .where('user_id', '=', user_id)
      .execute();
  }
}

/** No later game will settle them now, so they go as the game did, unless the winner is known to be away. */
async function grantClaims(sql: Sql, id: string, { attendance, claims }: OldCard): Promise<void> {
  for (const { pairing, seat } of attendance === 'missed' ? [] : claims) {
    await sql
      .updateTable('pairings')
      .set(seat === 0 ? { first_points: 1 } : { second_points: 1 })
      .where('tournament_id', '=', id)
      .where('number', '=', pairing)
      .execute();
  }
}

/** Adds up an entrant's pairings afresh. `swissRound` is the last to have been paired. */
function cardOf(
  number: number,
  own: Tables['pairings'][],
  size: number,
  swissRound: number | null,
): Card {
  const zeros = (): number[] => Array<number>(size).fill(0);
  const satOut = swissRound === null ? 0 : swissRound - own.length;
  const card: Card = {
    met: zeros(),
    faced: zeros(),
    scored: zeros(),
    won: 0,
    drawn: 0,
    lost: 0,
    byes: 0,
    byePoints: 0,
    unplayed: satOut,
    unplayedPoints: 0,
    satOut,
    seats: [],
    came: false,
    removed: false,
  };
  for (const { first, second, ending, first_points, second_points } of own) {
    const points = first === number ? first_points : second_points;
    card.came ||= points > 0 || ending === 'play';
    if (second === null) {
      card.byes += 1;
      card.byePoints += points;
      card.unplayed += 1;
      card.unplayedPoints += points;
      continue;
    }
    const opponent = first === number ? second : first;
    card.met[opponent] = itemAt(card.met, opponent) + 1;
    if (swissRound !== null) card.seats.push(first === number ? 0 : 1);
    if (ending === null || ending === 'aborted') continue;
    card[points === 1 ? 'won' : points === 0 ? 'lost' : 'drawn'] += 1;
    card.faced[opponent] = itemAt(card.faced, opponent) + 1;
    card.scored[opponent] = itemAt(card.scored, opponent) + points;
  }
  return card;
}
