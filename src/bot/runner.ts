import { Client } from '../client/client.ts';
import { checkAccess, PersistentClient } from '../client/persistent.ts';
import { play } from '../client/play.ts';
import type { Turn } from '../client/turn.ts';
import { type KindName, kindNamed } from './kinds.ts';
import type { Action } from './actions.ts';
import type { Brain, GiveUp } from './brain.ts';
import { ConnectX } from '../adapters/connectx/agent.ts';
import { OneGame } from './one-game.ts';
import { Program } from './program.ts';
import { holdSeries, type Series } from './series.ts';

const PROGRAM_TIMEOUT_SECONDS = 10;
const SERIES_GAMES_AT_ONCE = 4;

export interface Plan {
  server: string;
  token: string;
  /** A shell command, or the address of a ConnectX agent. */
  brain: string | URL;
  timeoutSeconds?: number;
  kind?: KindName;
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
  const { server, token, kind, series } = plan;
  const { signal } = over;
  const client = new Client({ server, token });
  await checkAccess(client);
  const persistent = new PersistentClient(client, signal);
  const { username } = await persistent.session();
  const opponent = series?.opponent && (await persistent.user(series.opponent)).username;

  const brain = await startBrain(plan, (error) => over.abort(error));
  const announced = new Set<string>();
  const seriesGames = new Set<string>();
  const oneGame = brain.remembersOneGame ? new OneGame(persistent, (e) => over.abort(e)) : null;
  const atOnce = oneGame ? 1 : SERIES_GAMES_AT_ONCE;
  const accepts = (turn: Turn): boolean =>
    series ? seriesGames.has(turn.id) : (oneGame?.take(turn) ?? true);
  const choose = (turn: Turn): Promise<Action> => {
    if (!series && !announced.has(turn.id)) console.log(announcement(server, turn));
    announced.add(turn.id);
    return brain.choose(turn);
  };

  const what = kind ? kindNamed(kind).title : 'every kind of game';
  const whom = opponent ? ` against ${opponent}` : '';
  console.log(`Playing ${what} as ${username}${whom} at ${server}. Ctrl-C stops.`);
  try {
    const playing = play(client, { kind, accepts, choose, signal });
    await Promise.race([
      playing,
      series ? holdSeries(persistent, { ...series, opponent }, atOnce, seriesGames) : playing,
    ]);
    signal.throwIfAborted();
  } finally {
    over.abort();
    await brain.close();
  }
}

async function startBrain({ brain, timeoutSeconds }: Plan, giveUp: GiveUp): Promise<Brain> {
  if (brain instanceof URL) return ConnectX.reach(brain, giveUp, timeoutSeconds);
  timeoutSeconds ??= PROGRAM_TIMEOUT_SECONDS;
  return new Program({ command: brain, timeoutSeconds, report: console.error, giveUp });
}

function announcement(server: string, { id, kind, seat, seats }: Turn): string {
  const opponent = seats.find((_player, each) => each !== seat)?.username;
  return `${kindNamed(kind).title}${opponent ? ` against ${opponent}` : ''}  ${server}/games/${id}`;
}
