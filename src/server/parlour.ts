import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { Accounts } from '../accounts/accounts.ts';
import { JoinCodes } from '../accounts/join-codes.ts';
import { Activity } from '../accounts/activity.ts';
import { type Limits, makeLimits } from '../accounts/limits.ts';
import { Logins } from '../accounts/logins.ts';
import { type Admin, makeAdmin } from '../admin/admin.ts';
import { Assignments } from '../classes/assignments/assignments.ts';
import { Attempts } from '../classes/assignments/attempts.ts';
import { Examiner } from '../classes/assignments/examiner.ts';
import { Marks } from '../classes/assignments/marks.ts';
import { Classes } from '../classes/classes.ts';
import { Enrolments } from '../classes/enrolments.ts';
import { Removals } from '../classes/removals.ts';
import { Slips } from '../classes/slips.ts';
import { Students } from '../classes/students.ts';
import type { Random } from '../engine/random.ts';
import type { LoadedKind } from '../loader/load-kind.ts';
import { GameStarter } from '../play/game-starter.ts';
import { Games } from '../play/games.ts';
import { Invitations } from '../play/invitations.ts';
import { Kinds } from '../play/kinds.ts';
import { Ledger } from '../play/ledger.ts';
import { Lobby } from '../play/lobby.ts';
import { MissingKinds } from '../play/missing-kinds.ts';
import { Presence } from '../play/presence.ts';
import { Referee } from '../play/referee.ts';
import { Rematches } from '../play/rematches.ts';
import { Reports } from '../play/reports.ts';
import { RuleGuard } from '../play/rule-guard.ts';
import { Seeks } from '../play/seeks.ts';
import { realTime, type Time } from '../play/time.ts';
import { Turns } from '../play/turns.ts';
import type { Uptime } from '../play/uptime.ts';
import { Rankings } from '../ranking/rankings.ts';
import type { Database } from '../store/database.ts';
import { Attendance } from '../tournaments/attendance.ts';
import { Director } from '../tournaments/director.ts';
import { Results } from '../tournaments/results.ts';
import { Tournaments } from '../tournaments/tournaments.ts';
import type { Entrance } from '../web/home/entrance.tsx';
import type { App } from './http.ts';
import { MainThread } from './main-thread.ts';

/** Everything that people can do, with no HTTP in it. */
export interface Parlour {
  database: Database;
  kinds: Kinds;
  ruleGuard: RuleGuard;
  missingKinds: MissingKinds;
  adapters: Adapter[];
  time: Time;
  random: Random;
  uptime: Uptime;
  limits: Limits;
  mainThread: MainThread;
  accounts: Accounts;
  logins: Logins;
  activity: Activity;
  joinCodes: JoinCodes;
  ledger: Ledger;
  gameStarter: GameStarter;
  referee: Referee;
  presence: Presence;
  games: Games;
  turns: Turns;
  lobby: Lobby;
  invitations: Invitations;
  rematches: Rematches;
  reports: Reports;
  seeks: Seeks;
  rankings: Rankings;
  director: Director;
  attendance: Attendance;
  tournaments: Tournaments;
  results: Results;
  admin: Admin;
  classes: Classes;
  students: Students;
  enrolments: Enrolments;
  slips: Slips;
  assignments: Assignments;
  attempts: Attempts;
  examiner: Examiner;
  marks: Marks;
  removals: Removals;
}

/** Games in someone else's vocabulary. */
export interface Adapter {
  /** If it is for one kind alone, it is left out where that kind is not hosted. */
  kind?: string;
  /** Adds routes under `/api`. */
  api?(app: App, parlour: Parlour): void;
  pages?(app: App, parlour: Parlour): void;
  /** Adds routes that are neither, and so have no logins. */
  site?(app: App, parlour: Parlour): Promise<void>;
  /** What the kind's card on the home page offers, in place of the usual ways to play. */
  entrance?(parlour: Parlour, request: FastifyRequest): Promise<Entrance>;
  /** Where a game can be played with no JavaScript. */
  form?(gameId: string): { href: string; label: string };
}

export interface ServerOptions {
  kinds: readonly LoadedKind[];
  adapters?: readonly Adapter[];
  time?: Time;
  random?: Random;
  signup?: 'open' | 'closed';
  rateLimit?: boolean;
}

export function makeParlour(database: Database, uptime: Uptime, options: ServerOptions): Parlour {
  const { time = realTime, random = randomInt, signup = 'open', rateLimit = true } = options;
  const kinds = new Kinds(options.kinds);
  const limits = makeLimits(time.steady, rateLimit);
  const accounts = new Accounts(database, limits, signup === 'open');
  const activity = new Activity(database, time, () => uptime.playTime());
  const ruleGuard = new RuleGuard();
  const ledger = new Ledger(database, kinds, ruleGuard, uptime);
  const gameStarter = new GameStarter(kinds, ruleGuard, limits.newGames, uptime, random);
  const referee = new Referee(database, ledger, uptime, random);
  const presence = new Presence(database, time.steady);
  const games = new Games(database, kinds, accounts, ledger, referee, uptime, presence);
  const rematches = new Rematches(gameStarter, ledger);
  const director = new Director(database, ledger, referee, gameStarter, random);
  const lobby = new Lobby(database, kinds, accounts, gameStarter, ledger, referee);
  const tournaments = new Tournaments(database, kinds, accounts, director, time.now);
  return {
    database,
    kinds,
    ruleGuard,
    missingKinds: new MissingKinds(database, kinds, ledger, referee, uptime),
    adapters: options.adapters?.filter(({ kind }) => !kind || kinds.find(kind)) ?? [],
    time,
    random,
    uptime,
    limits,
    mainThread: new MainThread(rateLimit ? 1 / 3 : 1),
    accounts,
    logins: new Logins(database, time.now),
    joinCodes: new JoinCodes(database, limits.wrongCodes, time.now),
    activity,
    ledger,
    gameStarter,
    referee,
    presence,
    games,
    turns: new Turns(database, ledger, games),
    lobby,
    invitations: new Invitations(
      database,
      ledger,
      lobby,
      tournaments,
      limits.newGuests,
      accounts.signUpIsOpen,
      time.now,
    ),
    rematches,
    reports: new Reports(database, ledger, time.now),
    seeks: new Seeks(database, gameStarter, () => uptime.playTime(), random),
    rankings: new Rankings(database, time.now),
    director,
    attendance: new Attendance(database, kinds, ledger, referee, activity),
    tournaments,
    results: new Results(database),
    admin: makeAdmin({ database, kinds, accounts, ledger, referee, lobby, director }, time.now),
    classes: new Classes(database, accounts, time.now),
    students: new Students(database, activity, time.now),
    enrolments: new Enrolments(database, accounts),
    assignments: new Assignments(database, kinds, time.now),
    attempts: new Attempts(database, kinds, activity, time.now),
    examiner: new Examiner(database, ledger, referee, gameStarter, activity, () =>
      uptime.playTime(),
    ),
    marks: new Marks(database, activity, time.now),
    slips: new Slips(database, ledger, referee, time.now),
    removals: new Removals(database, lobby, time.now),
  };
}
