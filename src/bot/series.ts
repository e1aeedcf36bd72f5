import { exitIn } from '../client/exit.ts';
import type { KnownGames } from '../client/known-games.ts';
import type { PersistentClient } from '../client/persistent.ts';
import { levels } from '../engine/computer.ts';
import { range } from '../engine/lists.ts';
import type { Outcome, Result, Seat } from '../engine/rules.ts';
import type { KindDescription } from '../protocol/kind.ts';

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
  known: KnownGames<string>,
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
      const askedAt = performance.now();
      const game = await client.createGame({ kind, opponents, seat });
      const { id } = game;
      created.add(id);
      known.note(game, askedAt);
      const { ending, reason } = await exitFrom(client, known, id, seat);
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

async function exitFrom(
  client: PersistentClient,
  known: KnownGames<string>,
  id: string,
  seat: Seat,
): Promise<Exit> {
  const game = await known.endingOf(id);
  const ending = game?.outcomes[seat] ?? 'aborted';
  if (!game || game.result) return { ending, reason: game?.result?.reason ?? 'aborted' };
  // The game goes on. A seat that the rules have put out has no event of its own.
  const events = await client.events(id).catch(() => null);
  return { ending, reason: (events && exitIn(events, seat)) ?? 'play' };
}
