import { randomInt } from 'node:crypto';
import { Accounts } from '../accounts/accounts.ts';
import { type Limits, makeLimits } from '../accounts/limits.ts';
import { Logins } from '../accounts/logins.ts';
import type { Random } from '../engine/random.ts';
import { Series } from '../play/battleship/series.ts';
import { BattleshipService } from '../play/battleship/service.ts';
import { Dealer } from '../play/dealer.ts';
import { Games } from '../play/games.ts';
import { Ledger } from '../play/ledger.ts';
import { Lobby } from '../play/lobby.ts';
import { Presence } from '../play/presence.ts';
import { Referee } from '../play/referee.ts';
import { Rematches } from '../play/rematches.ts';
import { Seeks } from '../play/seeks.ts';
import { realTime, type Time } from '../play/time.ts';
import type { Uptime } from '../play/uptime.ts';
import { Rankings } from '../ranking/rankings.ts';
import type { Database } from '../store/database.ts';
import { Attendance } from '../tournaments/attendance.ts';
import { Director } from '../tournaments/director.ts';
import { Results } from '../tournaments/results.ts';
import { Tournaments } from '../tournaments/tournaments.ts';
import { MainThread } from './main-thread.ts';

/** Everything that people can do, with no HTTP in it. */
export interface Parlour {
  database: Database;
  time: Time;
  random: Random;
  uptime: Uptime;
  limits: Limits;
  mainThread: MainThread;
  accounts: Accounts;
  logins: Logins;
  ledger: Ledger;
  dealer: Dealer;
  referee: Referee;
  presence: Presence;
  games: Games;
  lobby: Lobby;
  rematches: Rematches;
  series: Series;
  battleship: BattleshipService;
  seeks: Seeks;
  rankings: Rankings;
  director: Director;
  attendance: Attendance;
  tournaments: Tournaments;
  results: Results;
}

export interface House {
  time?: Time;
  random?: Random;
  signup?: 'open' | 'closed';
  rateLimit?: boolean;
}

export function makeParlour(database: Database, uptime: Uptime, house: House = {}): Parlour {
  const { time = realTime, random = randomInt, signup = 'open', rateLimit = true } = house;
  const limits = makeLimits(time.steady, rateLimit);
  const accounts = new Accounts(database, limits, signup === 'open');
  const ledger = new Ledger(database, uptime);
  const dealer = new Dealer(uptime, random);
  const referee = new Referee(database, ledger, uptime, random);
  const presence = new Presence(database, time.steady);
  const rematches = new Rematches(dealer, ledger);
  const series = new Series(database, ledger);
  const director = new Director(database, ledger, referee, dealer, random);
  return {
    database,
    time,
    random,
    uptime,
    limits,
    mainThread: new MainThread(rateLimit ? 1 / 3 : 1),
    accounts,
    logins: new Logins(database, time.now),
    ledger,
    dealer,
    referee,
    presence,
    games: new Games(database, accounts, ledger, referee, uptime, presence),
    lobby: new Lobby(database, accounts, dealer, ledger, referee),
    rematches,
    series,
    battleship: new BattleshipService(series, ledger, referee, rematches),
    seeks: new Seeks(database, dealer, () => uptime.playTime(), random),
    rankings: new Rankings(database, time.now),
    director,
    attendance: new Attendance(database, ledger, referee),
    tournaments: new Tournaments(database, accounts, director, time.now),
    results: new Results(database),
  };
}
