import { type Activity, mayPlay } from '../accounts/activity.ts';
import { isComputer } from '../accounts/usernames.ts';
import type { RollCall, UserActivity } from '../protocol/activity.ts';
import { studentsAmong, teaches } from '../store/classes.ts';
import type { Database } from '../store/database.ts';
import { findEntrants } from '../store/tournaments.ts';
import type { User } from '../store/users.ts';
import { hasLeft } from './card.ts';
import { tournamentWithId } from './change.ts';
import { describeEntrant } from './standings.ts';

/** Whoever has the tournament's page open is seen more often than this. */
const PRESENT_WITHIN_MS = 90_000;

interface Services {
  database: Database;
  activity: Activity;
  time: { now: () => number };
}

/**
 * Who of a tournament's entrants is there. Anyone can add anyone, so an organiser learns when an
 * entrant was last seen only once they have joined. That a program is connected is no secret: a
 * challenge would show it.
 */
export async function rollCall(services: Services, id: string, viewer: User): Promise<RollCall> {
  const { sql } = services.database;
  const now = services.time.now();
  const { kind, status, organiser_id: organiserId } = await tournamentWithId(sql, id);
  const isUnfinished = status === 'open' || status === 'playing';
  const rows = isUnfinished ? (await findEntrants(sql, id)).filter((each) => !hasLeft(each)) : [];
  const ids = rows.map((row) => row.id);
  const found = await services.activity.of(ids);
  const known = new Set([viewer.id, ...(await studentsAmong(sql, viewer.id, ids))]);

  const entrants = rows.map((row) => {
    const { connected = false, kinds = [], lastSeen } = found.get(row.id) ?? {};
    const mayKnow = known.has(row.id) || (viewer.id === organiserId && row.consent === 'joined');
    const activity: UserActivity = { connected: connected || isComputer(row), kinds };
    if (mayKnow) activity.lastSeen = lastSeen;
    const isAtScreen = now - Date.parse(activity.lastSeen ?? '') < PRESENT_WITHIN_MS;
    // A program for another kind keeps its user seen, and is no sign of a person.
    const isHere = mayPlay(activity, kind) || (isAtScreen && !row.bot && !connected);
    return { ...describeEntrant(row), ...activity, missing: !isHere };
  });
  const wasAdded = rows.some((row) => row.id === viewer.id && row.consent === 'added');
  const unconfirmed = wasAdded && !(await teaches(sql, organiserId, viewer.id));
  return { now: new Date(now).toISOString(), entrants, unconfirmed };
}
