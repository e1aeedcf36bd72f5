import { type Static, Type } from 'typebox';
import { exitsOf } from '../../kinds/treasure-hunt/cave.ts';
import type { Action, Play } from '../../kinds/treasure-hunt/schemas.ts';
import { type Guards, type Referee, unlessDeleted } from '../../play/referee.ts';
import { isProblem } from '../../protocol/problem.ts';
import type { HuntPov, Mistake } from './hunt.ts';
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
  const turns = Number(entry.turns ?? hunt.turns);
  const shown = hunt.view.trail[turns];
  if (!shown || isForAnother(entry, hunt)) return ['stale'];

  const type = playTypes.get(entry.action?.trim() ?? '');
  const room = Number(/^\s*(\d+)\s*$/.exec(entry.destination ?? '')?.[1]);
  const isExit = exitsOf(shown.room).includes(room);
  if (!type || !isExit) {
    if (turns !== hunt.turns) return ['stale'];
    if (type) return ['destination'];
    return isExit ? ['action'] : ['action', 'destination'];
  }
  // With one key for the turn, the second half of a double click is answered as the first was.
  return act(referee, hunter, { type, room }, { turns, idempotencyKey: `form turn ${turns + 1}` });
};

export const askForHint: FormAction = async (referee, hunter, entry) => {
  if (isForAnother(entry, hunter.hunt)) return ['stale'];
  const turns = Number(entry.turns ?? hunter.hunt.turns);
  return act(referee, hunter, { type: 'hint' }, { turns });
};

/** The browser has begun another hunt since the page was drawn. */
function isForAnother({ game }: Entry, hunt: HuntPov): boolean {
  return game !== undefined && game !== hunt.id;
}

async function act(
  referee: Referee,
  { hunt, player }: Hunter,
  action: Action,
  guards: Guards,
): Promise<Mistake[]> {
  try {
    await unlessDeleted(referee.act(hunt.id, player, action, guards));
    return [];
  } catch (error) {
    const overtaken = ['too-late', 'key-reused', 'game-over'];
    if (overtaken.some((code) => isProblem(error, code))) return ['stale'];
    throw error;
  }
}
