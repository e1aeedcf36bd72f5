import type { KindName } from '../games/kinds.ts';
import { isProblem, Problem } from '../shapes/problem.ts';
import type { PersistentClient } from './persistent.ts';
import type { ActionOf, Pov } from './types.ts';

/** A game that awaits the bot. `error` says why its last answer in this position was refused. */
export type Turn<K extends KindName = KindName> = Pov<K> & { seat: number; error?: string };

export interface Player<K extends KindName> {
  client: PersistentClient;
  choose: (turn: Turn<K>) => ActionOf<K> | Promise<ActionOf<K>>;
  report: (message: string) => void;
}

const TRIES = 4;
const PAUSE_AFTER_FAILURE_MS = 250;
/** The refusals that an opponent can bring about by acting first. */
const RACES = ['already-started', 'not-your-turn'];

/** Asks the player until the server accepts an answer, and resigns if it never does. */
export async function takeTurn<K extends KindName>(
  player: Player<K>,
  turn: Turn<K>,
): Promise<void> {
  const { client, choose, report } = player;
  let error: string | undefined;
  for (let tries = 1; tries <= TRIES; tries++) {
    let fault: string;
    const [answer] = await Promise.allSettled([(async () => choose({ ...turn, error }))()]);
    if (answer.status === 'fulfilled') {
      const refusal = await send(client, turn, answer.value);
      if (!refusal) return;
      error = refusal.detail;
      fault = `${JSON.stringify(answer.value)} was refused: ${error}`;
    } else {
      await client.pause(PAUSE_AFTER_FAILURE_MS);
      fault = describeFailure(answer.reason);
    }
    report(`${nameOf(player, turn)}, try ${tries} of ${TRIES}: ${fault}${position(turn, tries)}`);
  }
  await resign(player, turn, `${TRIES} tries failed`);
}

export async function resign<K extends KindName>(
  player: Player<K>,
  turn: Turn<K>,
  reason: string,
): Promise<void> {
  await send(player.client, turn, { type: 'resign' });
  player.report(`${nameOf(player, turn)}: resigned, because ${reason}.`);
}

/** Resolves with the refusal, if there is one and it is the player's own fault. */
async function send(
  client: PersistentClient,
  { id, cursor }: Pick<Pov, 'id' | 'cursor'>,
  action: ActionOf<KindName>,
): Promise<Problem | null> {
  try {
    await client.act(id, action, crypto.getRandomValues(new Uint32Array(3)).join('-'));
    return null;
  } catch (error) {
    if (isProblem(error, 'game-over') || isProblem(error, 'unknown-game')) return null;
    if (!(error instanceof Problem) || error.status === 401) throw error;
    if (!RACES.includes(error.code)) return error;
    const stillAwaits = (await client.turns()).some(
      (now) => now.id === id && now.cursor === cursor,
    );
    return stillAwaits ? error : null;
  }
}

function nameOf<K extends KindName>({ client }: Player<K>, { kind, id }: Turn<K>): string {
  return `${kind} ${client.server}/games/${id}`;
}

/** The view, with only the end of its long lists. Once is enough for a turn. */
function position({ seat, view }: { seat: number; view: object }, tries: number): string {
  const shorten = (_name: string, value: unknown): unknown =>
    Array.isArray(value) && value.length > 8
      ? [`${value.length - 3} more`].concat(value.slice(-3))
      : value;
  return tries > 1 ? '' : `\n  Position, for seat ${seat}: ${JSON.stringify(view, shorten)}`;
}

/** An error's stack finds the bug in a bot's own code. */
function describeFailure(reason: unknown): string {
  if (reason instanceof NoAnswer) return reason.message;
  return reason instanceof Error ? (reason.stack ?? reason.message) : String(reason);
}

/** A failure of a program outside this one, of which our stack would tell nothing. */
export class NoAnswer extends Error {}
