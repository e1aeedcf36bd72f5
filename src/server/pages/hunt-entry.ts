import { type Static, Type } from 'typebox';
import type { Action, Play } from '../../games/treasure-hunt/schemas.ts';
import type { Step } from '../../games/treasure-hunt/state.ts';
import { type Referee, unlessDeleted } from '../../play/referee.ts';
import { isProblem } from '../../shapes/problem.ts';
import type { HuntPov, Mistake } from '../../web/hunt/pages.tsx';
import type { Hunter } from './hunter.ts';

const text = Type.Optional(Type.String());

/** What was typed, and the moment that the form's page showed. A program may leave that out. */
export const Entry = Type.Object({ action: text, destination: text, game: text, turns: text });
export type Entry = Static<typeof Entry>;

/** What is done with a posted form. It resolves with the reasons why nothing was, if any. */
type FormAction = (referee: Referee, hunter: Hunter, entry: Entry) => Promise<Mistake[]>;

const playTypes = new Map<string, Play['type']>([
  ['m', 'move'],
  ['s', 'shoot'],
]);

export const takeTurn: FormAction = async (referee, hunter, entry) => {
  const { hunt } = hunter;
  const type = playTypes.get(entry.action?.trim() ?? '');
  const room = Number(/^\s*(\d+)\s*$/.exec(entry.destination ?? '')?.[1]);

  if (isStale(entry, hunt)) {
    // The second half of a double click is no mistake: it is shown what the first half did.
    const taken = entry.game === hunt.id ? hunt.view.trail[Number(entry.turns) + 1] : undefined;
    return type && taken && isStepOf({ type, room }, taken) ? [] : ['stale'];
  }
  const isExit = hunt.view.exits.includes(room);
  if (!type) return isExit ? ['action'] : ['action', 'destination'];
  if (!isExit) return ['destination'];
  // Two posts can both get this far. With one key for the turn, only one of them takes it.
  return act(referee, hunter, { type, room }, `form turn ${hunt.turns + 1}`);
};

export const askForHint: FormAction = async (referee, hunter, entry) =>
  isStale(entry, hunter.hunt) ? ['stale'] : act(referee, hunter, { type: 'hint' });

function isStale({ game, turns }: Entry, hunt: HuntPov): boolean {
  return game !== undefined && (game !== hunt.id || turns !== String(hunt.turns));
}

function isStepOf({ type, room }: Play, step: Step): boolean {
  return step.type === (type === 'move' ? 'moved' : 'shot') && step.target === room;
}

async function act(
  referee: Referee,
  { hunt, player }: Hunter,
  action: Action,
  key?: string,
): Promise<Mistake[]> {
  try {
    await unlessDeleted(referee.act(hunt.id, player, action, { idempotencyKey: key }));
    return [];
  } catch (error) {
    const overtaken = ['key-reused', 'not-adjacent', 'game-over'];
    if (overtaken.some((code) => isProblem(error, code))) return ['stale'];
    throw error;
  }
}
