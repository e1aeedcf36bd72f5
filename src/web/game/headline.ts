import { itemAt } from '../../engine/lists.ts';
import { otherSeat, type Result, type Seat } from '../../engine/rules.ts';
import type { Company } from '../../engine/board.ts';
import type { Game, Summary } from '../../protocol/game.ts';
import { displayName } from '../player-name.tsx';
import type { GameSession } from './session.ts';

/** How the game stands, in the fewest words. */
interface Headline {
  title: string;
  detail?: string;
  /** The seat that it is about. */
  seat?: Seat;
}

/** Such as "Connect 4: ada v bob". */
export function titleOf(kindTitle: string, { seats }: Game): string {
  const names = seats.filter((player) => player !== null).map(displayName);
  return `${kindTitle}: ${names.join(' v ')}`;
}

export function headlineOf(session: GameSession): Headline {
  const { board, company, failure, summary, timeline } = session;
  const { absent, result, status, awaiting, turns } = summary.game;
  if (failure?.code === 'unknown-game') return { title: 'This game has been deleted' };
  if (session.connection === 'logged-out') return { title: 'You have been logged out' };
  if (failure) return { title: failure.detail };
  if (result) return resultHeadline(result, absent, company);

  const toCome = seatsToCome(summary).map((seat) => itemAt(company.names, seat));
  const lack =
    toCome.length > 0 ? `The clocks wait for ${toCome.join(' and ')} to come.` : undefined;
  const detail = status === 'open' ? 'The other seat is still free.' : lack;
  if (company.viewer !== null && session.isMyTurn) {
    const title = board.prompt?.(timeline.view, company.viewer) ?? 'Your turn';
    return { title, detail, seat: company.viewer };
  }
  if (status === 'open') return { title: 'Waiting for an opponent' };
  if (awaiting.length > 1) return { title: 'Waiting for both players', detail };
  const seat = itemAt(awaiting, 0);
  const name = itemAt(company.names, seat);
  return { title: turns === 0 ? `Waiting for ${name}` : `${name}'s turn`, detail, seat };
}

/** The other players for whom a tournament game is waiting. */
export function seatsToCome({ game, seat }: Summary): Seat[] {
  return game.result ? [] : game.absent.filter((each) => each !== seat);
}

function resultHeadline(
  { winner, reason }: Result,
  absent: Seat[],
  { viewer, names }: Company,
): Headline {
  if (reason === 'aborted') return { title: 'Game aborted', detail: 'There is no result.' };
  const who = (seat: Seat): string => (seat === viewer ? 'You' : itemAt(names, seat));
  const isWalkover = absent.some((seat) => seat !== winner);
  const how = (loser: string): string | undefined =>
    ({
      play: undefined,
      resignation: `${loser} ${isWalkover ? 'left the tournament' : 'resigned'}.`,
      timeout: `${loser} ${isWalkover ? 'did not come' : 'ran out of time'}.`,
    })[reason];

  if (names.length === 1) {
    return { title: `${who(0)} ${winner === null ? 'lost' : 'won'}`, detail: how(who(0)) };
  }
  if (absent.length === names.length && winner === null)
    return { title: 'Nobody won', detail: 'Neither player came.' };
  if (winner === null) {
    return { title: reason === 'play' ? 'Draw' : 'Nobody won', detail: how('Both players') };
  }
  return { title: `${who(winner)} won`, detail: how(who(otherSeat(winner))), seat: winner };
}
