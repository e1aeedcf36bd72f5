import type { Company, FullBoard } from '../../engine/board.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Result, Seat } from '../../engine/rules.ts';
import type { Game, Summary } from '../../protocol/game.ts';
import type { Problem } from '../../protocol/problem.ts';
import type { Connection } from '../live/live.ts';
import { seatNames, someNames } from '../seat-names.ts';
import { counted, listed } from '../wording.ts';
import type { Timeline } from './timeline.ts';

/** How the game stands, in the fewest words. */
interface Headline {
  title: string;
  detail?: string;
  /** The seat that it is about. */
  seat?: Seat;
}

/** As much of a `GameSession` as a headline is about. */
interface Situation {
  board: FullBoard;
  company: Company;
  connection: Connection;
  failure: Problem | null;
  isMyTurn: boolean;
  summary: Summary;
  timeline: Timeline;
}

/** The kind, and then "ada v bob" or "ada, bob and 4 others". */
export function titleOf(kindTitle: string, game: Game): string {
  const names = seatNames(game).filter((_, seat) => game.seats[seat]);
  return `${kindTitle}: ${game.seats.length === 2 ? names.join(' v ') : someNames(names)}`;
}

export function headlineOf(situation: Situation): Headline {
  const { board, company, failure, summary, timeline } = situation;
  const { result, awaiting, seats, turns } = summary.game;
  if (failure?.code === 'unknown-game') {
    return { title: 'This game has been deleted', detail: 'By its creator, or voided by an admin' };
  }
  if (situation.connection === 'logged-out') return { title: 'You have been logged out' };
  if (failure) return { title: failure.detail };
  if (result) return resultHeadline(result, situation);

  const detail = detailOf(situation);
  const free = seats.filter((player) => !player).length;
  if (company.viewer !== null && situation.isMyTurn) {
    const title = board.prompt?.(timeline.view, company.viewer) ?? 'Your turn';
    return { title, detail: freeSeatsText(free, seats.length) ?? detail, seat: company.viewer };
  }
  if (free > 0) {
    const who = seats.length === 2 ? 'an opponent' : counted(free, 'more player');
    return { title: `Waiting for ${who}`, detail };
  }
  const names = awaiting.map((seat) => itemAt(company.names, seat));
  if (names.length !== 1) {
    const some = names.length === 2 ? listed(names) : counted(names.length, 'player');
    return { title: `Waiting for ${seats.length === 2 ? 'both players' : some}`, detail };
  }
  const name = itemAt(names, 0);
  return {
    title: turns === 0 ? `Waiting for ${name}` : `${name}'s turn`,
    detail,
    seat: awaiting[0],
  };
}

/** The other players for whom a tournament game is waiting. */
export function seatsToCome({ game, seat }: Summary): Seat[] {
  return game.result ? [] : game.absent.filter((each) => each !== seat);
}

function freeSeatsText(free: number, seats: number): string | undefined {
  if (free === 0) return undefined;
  if (seats === 2) return 'The other seat is still free.';
  return `${counted(free, 'seat')} ${free === 1 ? 'is' : 'are'} still free.`;
}

function detailOf({ company, summary, timeline }: Situation): string | undefined {
  const { game, seat } = summary;
  if (seat !== null && game.outcomes[seat]) {
    const how = { timeout: 'ran out of time', resignation: 'resigned', play: 'are out' };
    return `You ${how[timeline.departures.get(seat) ?? 'play']}, and the others play on.`;
  }
  const toCome = seatsToCome(summary).map((each) => itemAt(company.names, each));
  return toCome.length > 0 ? `The clocks wait for ${listed(toCome)} to come.` : undefined;
}

function resultHeadline({ reason }: Result, situation: Situation): Headline {
  if (reason === 'aborted') return { title: 'Game aborted', detail: 'There is no result.' };
  const { company, summary } = situation;
  const { absent, outcomes } = summary.game;
  const seats = [...outcomes.keys()];
  const winners = seats.filter((seat) => outcomes[seat] === 'won');
  const drawers = seats.filter((seat) => outcomes[seat] === 'drawn');
  const how = reason === 'play' ? undefined : forfeitText(reason, situation);
  const after = (sentence: string): string => (how ? `${sentence} ${how}` : sentence);

  if (seats.length === 1) {
    const title = drawers.length > 0 ? 'Draw' : `${who(seats, company)} ${outcomes[0] ?? ''}`;
    return { title, detail: how };
  }
  if (winners.length === seats.length) return { title: 'Everyone won' };
  if (winners.length > 2) {
    const isMine = winners.some((seat) => seat === company.viewer);
    const title = isMine ? 'You share the win' : `${winners.length} players won`;
    return { title, detail: after(`${who(winners, company)} won.`) };
  }
  if (winners.length > 0) {
    const seat = winners.length === 1 ? winners[0] : undefined;
    return { title: `${who(winners, company)} won`, detail: how, seat };
  }
  if (drawers.length === seats.length) return { title: 'Draw' };
  if (drawers.length > 0) return { title: 'Draw', detail: after(`${who(drawers, company)} drew.`) };
  return {
    title: 'Nobody won',
    detail: absent.length === seats.length ? 'Neither player came.' : how,
  };
}

function forfeitText(reason: 'resignation' | 'timeout', situation: Situation): string | undefined {
  const { absent, seats } = situation.summary.game;
  const losers = lastToLeave(situation);
  if (losers.length === 0) return undefined;
  const isWalkover = losers.some((seat) => absent.includes(seat));
  const how = {
    resignation: isWalkover ? 'left the tournament' : 'resigned',
    timeout: isWalkover ? 'did not come' : 'ran out of time',
  }[reason];
  const areBoth = seats.length === 2 && losers.length === 2;
  return `${areBoth ? 'Both players' : who(losers, situation.company)} ${how}.`;
}

/** The seats whose resignation or clock ended the game. */
function lastToLeave({ summary, timeline }: Situation): Seat[] {
  const { clock, outcomes, result } = summary.game;
  const losers = [...outcomes.keys()].filter((seat) => outcomes[seat] === 'lost');
  if (outcomes.length <= 2) return losers;
  // A flag that ends the game has no event of its own.
  const hasFlagged = (seat: Seat): boolean =>
    !timeline.departures.has(seat) && (clock?.allowance[seat] ?? clock?.remaining[seat]) === 0;
  const flagged = result?.reason === 'timeout' ? losers.filter(hasFlagged) : [];
  return flagged.length > 0 ? flagged : [...timeline.departures.keys()].slice(-1);
}

/** Such as "You and bob". */
function who(seats: Seat[], { viewer, names }: Company): string {
  const others = seats.filter((seat) => seat !== viewer).map((seat) => itemAt(names, seat));
  return listed(others.length < seats.length ? ['You', ...others] : others);
}
