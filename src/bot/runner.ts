import { Client } from '../client/client.ts';
import { KnownGames } from '../client/known-games.ts';
import { checkAccess, PersistentClient } from '../client/persistent.ts';
import { playKnowing } from '../client/play.ts';
import type { Log } from '../client/transcript.ts';
import type { Turn } from '../client/turn.ts';
import type { Action } from './actions.ts';
import type { Brain, GiveUp } from './brain.ts';
import { OneGame } from './one-game.ts';
import { Program } from './program.ts';
import { against, holdSeries, opponentsFor, type Series } from './series.ts';
import { ServerKinds } from './server-kinds.ts';

const PROGRAM_TIMEOUT_SECONDS = 10;
const SERIES_GAMES_AT_ONCE = 4;

export interface Plan {
  server: string;
  token: string;
  /** A shell command, or what starts another sort of brain. */
  brain: string | ((giveUp: GiveUp) => Promise<Brain>);
  timeoutSeconds?: number;
  /** Without it, a series plays the server's first kind. */
  kind?: string;
  series?: Series;
}

/** Plays until the series is over or `stop` aborts. Results go to stdout, and the rest to stderr. */
export async function runBot(plan: Plan, stop: AbortSignal): Promise<void> {
  const over = new AbortController();
  stop.addEventListener('abort', () => over.abort());
  try {
    await playUntil(over, plan);
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}

/** Whatever aborts `over` with a reason ends the run with that error. */
async function playUntil(over: AbortController, plan: Plan): Promise<void> {
  const { server, token } = plan;
  const { signal } = over;
  const client = new Client({ server, token });
  await checkAccess(client);
  const persistent = new PersistentClient(client, signal);
  const { username } = await persistent.session();
  const kinds = new ServerKinds(persistent);
  const kind = plan.kind !== undefined || plan.series ? await kinds.get(plan.kind) : null;
  const series = kind &&
    plan.series && {
      ...plan.series,
      opponents: opponentsFor(kind, await spellingsOf(persistent, plan.series.opponents)),
    };

  const brain = await startBrain(plan, kinds, (error) => over.abort(error));
  const announced = new Set<string>();
  const seriesGames = new Set<string>();
  const known = new KnownGames<string>();
  known.watch({ ended: (id) => announced.delete(id) });
  const oneGame = brain.remembersOneGame ? new OneGame(known) : null;
  const atOnce = oneGame ? 1 : SERIES_GAMES_AT_ONCE;
  // Its socket comes to every game that the server deals, so a series must play those too.
  const accepts = (turn: Turn<string>): boolean =>
    (!series || turn.binding || seriesGames.has(turn.id)) && (oneGame?.take(turn) ?? true);
  const choose = async (turn: Turn<string>, log: Log): Promise<Action> => {
    const { title } = await kinds.get(turn.kind);
    if (!series && !announced.has(turn.id)) console.log(announcement(server, title, turn));
    announced.add(turn.id);
    return brain.choose(turn, log);
  };

  const what = kind?.title ?? 'every kind of game';
  const whom = against(series?.opponents ?? []);
  console.log(`Playing ${what} as ${username}${whom} at ${server}. Ctrl-C stops.`);
  try {
    const playing = playKnowing(known, client, { kind: kind?.id, accepts, choose, signal });
    await Promise.race([
      playing,
      series ? holdSeries(persistent, known, kind.id, series, atOnce, seriesGames) : playing,
    ]);
    signal.throwIfAborted();
  } finally {
    over.abort();
    await brain.close();
  }
}

/** As their owners spell them. It fails on a name that nobody has. */
function spellingsOf(client: Client, usernames: string[]): Promise<string[]> {
  return Promise.all(usernames.map(async (name) => (await client.user(name)).username));
}

async function startBrain(plan: Plan, kinds: ServerKinds, giveUp: GiveUp): Promise<Brain> {
  const { brain, timeoutSeconds = PROGRAM_TIMEOUT_SECONDS } = plan;
  if (typeof brain !== 'string') return brain(giveUp);
  // The program may print before its first game, and only the kinds tell an answer from a print.
  await kinds.get();
  return new Program({ command: brain, kinds, timeoutSeconds, report: console.error, giveUp });
}

function announcement(server: string, title: string, { id, seat, seats }: Turn<string>): string {
  const opponents = seats.flatMap((player, each) =>
    each === seat ? [] : (player?.username ?? []),
  );
  return `${title}${against(opponents)}  ${server}/games/${id}`;
}
