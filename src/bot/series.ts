import type { PersistentClient } from '../client/persistent.ts';
import { range } from '../engine/lists.ts';
import { type Outcome, type Result } from '../engine/rules.ts';
import { type KindName, kindNamed } from './kinds.ts';
import { isProblem } from '../protocol/problem.ts';

const WAIT_SECONDS = 20;
/** Watching every event as it comes would spend the requests that playing needs. */
const LOOK_EVERY_MS = 100;

type Ending = Outcome | 'aborted';

const everyEnding: Ending[] = ['won', 'lost', 'drawn', 'aborted'];

export interface Series {
  kind: KindName;
  /** Left out for a kind that has one player. */
  opponent?: string;
  games: number;
}

/** Creates the games, from each seat in turn, and prints their results. Others must play them. */
export async function holdSeries(
  client: PersistentClient,
  { kind, opponent, games }: Series,
  atOnce: number,
  created: Set<string>,
): Promise<void> {
  const seats = kindNamed(kind).seats.min;
  const endings: Ending[] = [];
  let begun = 0;

  const playInTurn = async (): Promise<void> => {
    while (begun < games) {
      const seat = begun++ % seats;
      const { id } = await client.createGame({ kind, opponent, seat });
      created.add(id);
      const result = await resultOf(client, id);
      const ending = (await client.game(id)).outcomes[seat] ?? 'aborted';
      const how = ['play', 'aborted'].includes(result.reason) ? '' : ` by ${result.reason}`;
      const ended = endings.push(ending);
      console.log(`Game ${ended} of ${games}: ${ending}${how}  ${client.server}/games/${id}`);
    }
  };
  await Promise.all(range(1, atOnce).map(playInTurn));

  const counts = everyEnding
    .map((ending) => `${endings.filter((each) => each === ending).length} ${ending}`)
    .filter((count) => count !== '0 aborted');
  console.log(`Final score${opponent ? ` against ${opponent}` : ''}: ${counts.join(', ')}`);
}

async function resultOf(client: PersistentClient, id: string): Promise<Result> {
  let next: number | Result = 0;
  while (typeof next === 'number') next = await nextInGame(client, id, next);
  return next;
}

/** Waits for events. Gives the result if the game has ended, and otherwise the new cursor. */
export async function nextInGame(
  client: PersistentClient,
  id: string,
  after: number,
): Promise<number | Result> {
  try {
    const { events, cursor } = await client.events(id, { after, wait: WAIT_SECONDS });
    const last = events.at(-1);
    if (last?.type === 'ended') return last;
    await client.pause(LOOK_EVERY_MS);
    return cursor;
  } catch (error) {
    if (isProblem(error, 'unknown-game')) return { winner: null, reason: 'aborted' };
    throw error;
  }
}
