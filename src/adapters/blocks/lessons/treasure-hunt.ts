import { exitsOf } from '../../../kinds/treasure-hunt/cave.ts';
import type { Step } from '../../../kinds/treasure-hunt/schemas.ts';
import type { Pov } from '../../../protocol/game.ts';
import { isOfKind } from '../runner/kind-of.ts';
import { hasWon, type Lesson } from './lesson.ts';
import { block, get, randomItem, say, when, workspace } from './write.ts';

export const treasureHunt: Lesson = {
  starter: workspace(
    when('when_my_turn', block('hunt_move', randomItem(block('hunt_exits')))),
    when('when_game_ends', say(get('result'))),
  ),
  challenges: [
    {
      title: 'Shoot when you smell the guard',
      task: 'The starter only walks. Shoot whenever you smell the guard, and never otherwise. It counts in a game where you get that close.',
      hint: 'Use "if, else" with "I sense guard". Any exit will do for the arrow.',
      isMet(game) {
        const trail = trailOf(game);
        const smelt = (n: number): boolean => trail[n - 1]?.senses.includes('guard') ?? false;
        return trail.some(isShot) && trail.every((step, n) => isShot(step) === smelt(n));
      },
    },
    {
      title: 'Explore new rooms',
      task: 'Never walk back into a room while an exit leads to a new one. Make at least five moves.',
      hint: 'Add "my room" to a list on each turn. Go through the exits, and choose one that the list does not contain.',
      isMet(game) {
        const trail = trailOf(game);
        const explores = trail.flatMap((step, n) => {
          const seen = trail.slice(0, n).map(({ room }) => room);
          const from = seen.at(-1);
          if (step.type !== 'moved' || !from) return [];
          const fresh = exitsOf(from).filter((room) => !seen.includes(room));
          return [fresh.length === 0 || fresh.includes(step.target)];
        });
        return explores.length >= 5 && explores.every(Boolean);
      },
    },
    {
      title: 'Win the treasure',
      task: 'Hit the guard with an arrow.',
      hint: 'The guard is seldom in a room that you have just walked through, so shoot into a new one.',
      isMet: hasWon,
    },
  ],
};

const isShot = ({ type }: Step): boolean => type === 'shot';

function trailOf(game: Pov): Step[] {
  return isOfKind(game, 'treasure-hunt') ? game.view.trail : [];
}
