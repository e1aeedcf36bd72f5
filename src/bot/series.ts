import { exitIn } from '../client/exit.ts';
import type { PersistentClient } from '../client/persistent.ts';
import { levels } from '../engine/computer.ts';
import { range } from '../engine/lists.ts';
import type { Outcome, Result, Seat } from '../engine/rules.ts';
import type { KindDescription } from '../protocol/kind.ts';
import { isProblem } from '../protocol/problem.ts';

const WAIT_SECONDS = 20;
/** Watching every event as it comes would spend the requests that playing needs. */
const LOOK_EVERY_MS = 100;

type Ending = Outcome | 'aborted';

/** How a seat's part in a game ended. */
interface Exit {
  ending: Ending;
  reason: Result['reason'];
}

const everyEnding: Ending[] = ['won', 'lost', 'drawn', 'aborted'];

export interface Series {
  /** One for each other seat. */
  opponents: string[];
  games: number;
}

/** The opponents that were named. The computer, named alone, takes every seat that the kind needs. */
export function opponentsFor({ title, seats }: KindDescription, named: string[]): string[] {
  const [least, most] = [seats.min - 1, seats.max - 1];
  if (named.length > most) {
    throw new Error(
      most === 0
        ? `${title} has one player, so give --games without --against`
        : `${title} has at most ${seats.max} players, so --against takes at most ${most}`,
    );
  }
  if (named.length >= least) return named;
  const [only = ''] = named;
  if (named.length === 1 && levels.some((level) => only === `computer-${level}`)) {
    return Array<string>(least).fill(only);
  }
  const needed = least === 1 ? 'an opponent' : `${least} opponents`;
  throw new Error(`A series of ${title} needs ${needed}, such as --against computer-easy`);
}

/** Such as ` against ada, bob`, or nothing for a player who is alone. */
export function against(opponents: string[]): string {
  return opponents.length > 0 ? ` against ${opponents.join(', ')}` : '';
}

/** Creates the games, from each seat in turn, and prints their results. Others must play them. */
export async function holdSeries(
  client: PersistentClient,
  kind: string,
  { opponents, games }: Series,
  atOnce: number,
  created: Set<string>,
): Promise<void> {
  const endings: Ending[] = [];
  let begun = 0;

  const playInTurn = async (): Promise<void> => {
    while (begun < games) {
      const seat = begun++ % (opponents.length + 1);
      const { id } = await client.createGame({ kind, opponents, seat });
      created.add(id);
      const { ending, reason } = await exitFrom(client, id, seat);
      const how = ['play', 'aborted'].includes(reason) ? '' : ` by ${reason}`;
      const ended = endings.push(ending);
      console.log(`Game ${ended} of ${games}: ${ending}${how}  ${client.server}/games/${id}`);
    }
  };
  await Promise.all(range(1, atOnce).map(playInTurn));

  const counts = everyEnding
    .map((ending) => `${endings.filter((each) => each === ending).length} ${ending}`)
    .filter((count) => count !== '0 aborted');
  console.log(`Final score${against(opponents)}: ${counts.join(', ')}`);
}

async function exitFrom(client: PersistentClient, id: string, seat: Seat): Promise<Exit> {
  let next: number | Exit = 0;
  while (typeof next === 'number') next = await nextInGame(client, id, seat, next);
  return next;
}

/** Waits for events. Gives the new cursor, unless the seat has no further part in the game. */
export async function nextInGame(
  client: PersistentClient,
  id: string,
  seat: Seat,
  after: number,
): Promise<number | Exit> {
  try {
    const update = await client.events(id, { after, wait: WAIT_SECONDS, summary: true });
    const reason = exitIn(update, seat);
    const ending = update.summary?.game.outcomes[seat];
    // A seat that the rules have put out has an outcome, but no event of its own.
    if (reason || ending) return { ending: ending ?? 'aborted', reason: reason ?? 'play' };
    await client.pause(LOOK_EVERY_MS);
    return update.cursor;
  } catch (error) {
    if (isProblem(error, 'unknown-game')) return { ending: 'aborted', reason: 'aborted' };
    throw error;
  }
}
