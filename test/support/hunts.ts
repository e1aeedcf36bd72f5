import { pick, seededRandom } from '../../src/engine/random.ts';
import { exitsOf } from '../../src/kinds/treasure-hunt/cave.ts';
import { rules } from '../../src/kinds/treasure-hunt/rules.ts';
import type { Play } from '../../src/kinds/treasure-hunt/schemas.ts';
import type { Step, View } from '../../src/kinds/treasure-hunt/state.ts';
import { act, deal } from '../../src/kinds/treasure-hunt/testing.ts';
import { startServer } from './server.ts';

type Goal = (last: Step, view: View) => boolean;

export const won: Goal = ({ outcome }) => outcome === 'won';
export const missed: Goal = (step) => step.type === 'shot' && !step.outcome;

/** A server whose first hunt reaches the goal by `plays`, and the view then, secrets included. */
export async function serveHunt(goal: Goal) {
  for (let seed = 0; seed < 10_000; seed++) {
    const [luck, whim] = [seededRandom(seed), seededRandom(-1 - seed)];
    const plays: Play[] = [];
    let hunt = deal(false, luck);
    while (plays.length < 8 && !rules.present(hunt).outcome) {
      const room = pick(exitsOf(hunt.knowledge.room), whim);
      plays.push({ type: pick(['move', 'move', 'shoot'] as const, whim), room });
      hunt = act(hunt, plays.at(-1), luck);
      const view = rules.present(hunt);
      if (goal(view.trail.at(-1), view)) {
        return { ...(await startServer({ random: seededRandom(seed) })), plays, view };
      }
    }
  }
  throw new Error('No hunt reaches that goal');
}

/** What a player types to make a play. */
export function entryOf({ type, room }: Play) {
  return { action: type === 'move' ? 'm' : 's', destination: String(room) };
}
