import type { KindName } from './built-in.ts';
import { isProblem, Problem } from '../protocol/problem.ts';
import type { FailureReason } from '../protocol/report.ts';
import type { PersistentClient } from './persistent.ts';
import { textOf, type Transcript } from './transcript.ts';
import type { ActionOf, Pov, Tail } from './types.ts';

/** A game that awaits the bot. `error` says why its last answer in this position was refused. */
export type Turn<K extends string = KindName> = Pov<K> & { seat: number; error?: string };

/** In place of an action, when the game is to be left as it stands. */
export const WITHHELD = Symbol('withheld');

/** What taking a turn needs from the loop around it. */
export interface BotContext<K extends string> {
  client: PersistentClient;
  /** Throws the server's refusal. */
  act: (game: Pick<Pov, 'id' | 'turns'>, action: ActionOf<string>) => Promise<Tail>;
  choose: (turn: Turn<K>) => Promise<ActionOf<K> | typeof WITHHELD>;
  report: (message: string) => void;
  /** Gives none for a game that has ended. */
  transcriptOf: (gameId: string) => Transcript | undefined;
}

const TRIES = 4;
const PAUSE_AFTER_FAILURE_MS = 250;
/** The refusals which themselves say that the position has gone. */
const OVERTAKEN = ['too-late', 'game-over', 'left-game', 'unknown-game'];

/**
 * Asks the bot until the server accepts an answer, and resigns if it never does. Resolves with
 * what the action caused, or with `null` if none was played, as when the position has moved on.
 */
export async function takeTurn<K extends string>(
  context: BotContext<K>,
  turn: Turn<K>,
): Promise<Tail | null> {
  const { client, choose, report } = context;
  let error: string | undefined;
  for (let tries = 1; tries <= TRIES; tries++) {
    let fault: string;
    const [answer] = await Promise.allSettled([choose({ ...turn, error })]);
    if (answer.status === 'rejected') {
      // A program that is being stopped has not failed.
      client.stopped.throwIfAborted();
      attachFailure(context.transcriptOf(turn.id), answer.reason);
      await client.pause(PAUSE_AFTER_FAILURE_MS);
      fault = describeFailure(answer.reason);
    } else {
      const outcome = answer.value === WITHHELD ? null : await send(context, turn, answer.value);
      if (!(outcome instanceof Problem)) return outcome;
      error = outcome.detail;
      fault = `${JSON.stringify(answer.value)} was refused: ${error}`;
    }

    // Placing takes no turn, so only the cursor shows that an answer was for an older position.
    const hasMoved = await hasMovedOn(client, turn);
    if (!hasMoved || answer.status === 'rejected') {
      if (answer.status === 'fulfilled') context.transcriptOf(turn.id)?.attach('refusal', fault);
      report(
        `${nameOf(context, turn)}, try ${tries} of ${TRIES}: ${fault}${position(turn, tries)}`,
      );
    }
    if (hasMoved) return null;
  }
  return resign(context, turn, `${TRIES} tries failed`);
}

export async function resign<K extends string>(
  context: BotContext<K>,
  turn: Turn<K>,
  reason: string,
): Promise<Tail | null> {
  const outcome = await send(context, turn, { type: 'resign' });
  if (outcome === null || outcome instanceof Problem) return null;
  context.report(`${nameOf(context, turn)}: resigned, because ${reason}.`);
  return outcome;
}

async function send<K extends string>(
  { act }: BotContext<K>,
  game: Pick<Pov, 'id' | 'turns'>,
  action: ActionOf<string>,
): Promise<Tail | Problem | null> {
  try {
    return await act(game, action);
  } catch (error) {
    if (!(error instanceof Problem) || error.status === 401) throw error;
    return OVERTAKEN.includes(error.code) ? null : error;
  }
}

async function hasMovedOn(
  client: PersistentClient,
  { id, cursor }: Pick<Pov, 'id' | 'cursor'>,
): Promise<boolean> {
  try {
    return (await client.events(id, { after: cursor })).events.length > 0;
  } catch (error) {
    if (isProblem(error, 'unknown-game')) return true;
    throw error;
  }
}

export function nameOf<K extends string>({ client }: BotContext<K>, { kind, id }: Turn<K>): string {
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
  return reason instanceof NoAnswer ? reason.message : textOf(reason);
}

function attachFailure(transcript: Transcript | undefined, error: unknown): void {
  if (error instanceof NoAnswer) return transcript?.attach(error.reason, error.message);
  transcript?.log(textOf(error));
  transcript?.attach('crash', error instanceof Error ? String(error) : textOf(error));
}

/** A failure of a program outside this one, of which our stack would tell nothing. */
export class NoAnswer extends Error {
  constructor(
    message: string,
    readonly reason: FailureReason = 'crash',
  ) {
    super(message);
  }
}
