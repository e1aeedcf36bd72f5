// Writes a long history straight into the tables. Each game's events are stored as one change.
import { type Insertable, sql as raw } from 'kysely';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { itemAt, range } from '../../src/engine/lists.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { Kinds } from '../../src/play/kinds.ts';
import { newcomer, settledUntil } from '../../src/ranking/glicko.ts';
import type { Driver, Sql } from '../../src/store/driver.ts';
import { type GameRecord, type Player, toRow } from '../../src/store/game-record.ts';
import { makeId } from '../../src/store/ids.ts';
import type { RatingRow } from '../../src/store/ratings.ts';
import type { Tables } from '../../src/store/schema/index.ts';
import { playSample, type Sample } from './samples.ts';

const kinds = new Kinds(await builtInKinds());
const USERS = 1000;
/** As many at every size, and spread over the whole history, where they are hardest to find. */
const UNFINISHED = 2000;
const BATCH = 500;
const MS_BETWEEN_GAMES = 30_000;

const random = seededRandom(1);
const shares: [string, number][] = [
  ['connect-four', 7],
  ['treasure-hunt', 2],
  ['battleship', 1],
];
const mix = shares.flatMap(([kind, tenths]) => Array<string>(tenths * 100).fill(kind));
const samples = {
  ended: mix.map((kind) => playSample(kinds.named(kind), random)),
  playing: mix
    .map((kind) => playSample(kinds.named(kind), random, 1 + random(6)))
    .filter(({ result }) => !result),
  open: mix
    .filter((kind) => kind !== 'treasure-hunt')
    .map((kind) => playSample(kinds.named(kind), random, 0)),
};

type Rows = {
  [Table in 'games' | 'seats' | 'changes' | 'scores' | 'rating_points']: Insertable<
    Tables[Table]
  >[];
};

/** `player0` and `player1` must have signed up. The first plays a quarter of all the ended games. */
export async function fill({ sql, shared }: Driver, size: number): Promise<void> {
  if (!shared) await raw`pragma cache_size = -2000000`.execute(sql);
  await sql.transaction().execute(async (sql) => {
    const chronicle = new Chronicle(await addUsers(sql), size);
    for (let first = 1; first <= size; first += BATCH) {
      const rows: Rows = { games: [], seats: [], changes: [], scores: [], rating_points: [] };
      for (const serial of range(first, Math.min(size, first + BATCH - 1)))
        chronicle.add(serial, rows);
      for (const table of ['games', 'seats', 'changes', 'scores', 'rating_points'] as const) {
        if (rows[table].length > 0) await sql.insertInto(table).values(rows[table]).execute();
      }
    }
    for (const table of ['ratings', 'records'] as const) {
      for (const row of chronicle[table].values())
        await sql.insertInto(table).values(row).execute();
    }
  });
  // A PostgreSQL server would have done this by itself over the months.
  if (shared) await raw`vacuum analyze`.execute(sql);
}

async function addUsers(sql: Sql): Promise<Player[]> {
  const names = range(2, USERS - 1).map((number) => `player${number}`);
  const rows = names.map((username) => ({ id: makeId(), username, folded: username, bot: false }));
  await sql.insertInto('users').values(rows).execute();
  const users = sql.selectFrom('users').select(['id', 'username', 'bot']);
  return users.where('username', 'like', 'player%').orderBy('username').execute();
}

class Chronicle {
  readonly records = new Map<string, Tables['records']>();
  readonly ratings = new Map<string, RatingRow>();
  private readonly now = Date.now();

  constructor(
    private readonly users: Player[],
    private readonly size: number,
  ) {}

  add(serial: number, rows: Rows): void {
    const unfinished = serial % Math.max(2, Math.floor(this.size / UNFINISHED)) === 0;
    const status = unfinished ? pick(['open', 'playing'] as const, random) : 'ended';
    const sample = pick(samples[status], random);
    const record = this.recordOf(sample, status, serial);
    const { id: game_id, kind, seats, turns, result, createdAt: at } = record;
    rows.games.push({ ...toRow(record), serial });
    rows.changes.push({ game_serial: serial, revision: 0, at, events: sample.events });

    for (const [seat, player] of seats.entries()) {
      if (!player) continue;
      const outcome = record.outcomes[seat];
      rows.seats.push({
        game_id,
        seat,
        player_id: player.id,
        game_serial: serial,
        kind,
        ended: !!result,
      });
      const user_id = player.id;
      if (outcome) this.count({ user_id, kind, outcome, games: 0 });
      if (outcome === 'won')
        rows.scores.push({ game_id, user_id, kind, turns, at, community: true });
      if (!outcome || !record.rated) continue;
      const { games, rating } = this.rate(user_id, kind, outcome === 'won', at);
      rows.rating_points.push({ user_id, kind, games, rating, at, game_id });
    }
  }

  private recordOf(sample: Sample, status: keyof typeof samples, serial: number): GameRecord {
    const { kind, awaiting, turns, result, outcomes } = sample;
    const isRegular = random(status === 'ended' ? 4 : 50) === 0;
    const first = isRegular ? 0 : 1 + random(USERS - 1);
    const second = 1 + ((first + random(USERS - 2)) % (USERS - 1));
    const creator = itemAt(this.users, first);
    const opponent = status === 'open' ? null : itemAt(this.users, second);
    return {
      id: makeId(),
      serial,
      kind: kind.id,
      options: kind.defaults,
      rated: outcomes.length === 2 && random(2) === 0,
      public: status === 'open' && random(2) === 0,
      listed: true,
      creatorId: creator.id,
      tournamentId: null,
      attemptId: null,
      absent: [],
      programs: [],
      createdAt: this.now - (this.size - serial) * MS_BETWEEN_GAMES,
      revision: 0,
      seats: [creator, opponent].slice(0, outcomes.length),
      awaiting,
      turns,
      awaitedSince: null,
      result,
      outcomes,
      clock: null,
      rematchOffers: [],
      nextGameId: null,
    };
  }

  private count(first: Tables['records']): void {
    const key = `${first.user_id} ${first.kind} ${first.outcome}`;
    const row = this.records.get(key) ?? first;
    row.games += 1;
    this.records.set(key, row);
  }

  /** A plausible wander. The real sums would take longer than all the rest. */
  private rate(user_id: string, kind: string, won: boolean, at: number): RatingRow {
    const key = `${user_id} ${kind}`;
    const before = this.ratings.get(key) ?? { user_id, kind, games: 0, ...newcomer, deviation: 60 };
    const row = { ...before, played_at: at, settled_until: settledUntil(before, at) };
    row.games += 1;
    row.rating += (won ? 10 : -10) + (newcomer.rating - row.rating) / 100;
    this.ratings.set(key, row);
    return row;
  }
}
